"""The figures of Entdecker, each 40 wide around the origin. A shape without a fill takes its seat's colour."""

_UNITS = {
    "scout": "M-12 19Q-12 3-5-4A8 8 0 1 1 5-4Q12 3 12 19z",
    "fort": "M-15 19-12-5-16-9V-18H-9V-13H-4V-18H4V-13H9V-18H16V-9L12-5 15 19z",
    "settlement": "M-19 19V-2L-10-12-1-2H5V-11L12-21 19-11V19z",
}

ARTWORK = {
    **{
        kind: f'<path d="{outline}" stroke-width="4.5"/><path d="{outline}" stroke="#fff" stroke-width="2"/>'
        for kind, outline in _UNITS.items()
    },
    "ship": """
        <path d="M0 8V-20l8 2-8 2" stroke-width="1"/>
        <path d="M-10-14H9Q14-5 9 4H-10Q-5-5-10-14z" fill="#fffaf0" stroke-width="1"/>
        <path d="M14-7 20 4H14zM-12-8-18 1H-11z" fill="#fffaf0" stroke-width="1"/>
        <path d="M-19 4H-11V7H12L20 5Q17 17 9 17H-11Q-18 14-19 4z" stroke="#fff" stroke-width="3"/>
        <path d="M-19 4H-11V7H12L20 5Q17 17 9 17H-11Q-18 14-19 4z" stroke-width="1"/>
        <path d="M-9 12h.1M-3 12h.1M3 12h.1M9 12h.1" stroke="#f6c344" stroke-width="2.4"/>""",
    "coin": """<circle r="17" fill="#f6c344" stroke="#8a5a00" stroke-width="2"/>
        <circle r="13" fill="#ffdc73" stroke="#dc9f1e"/>""",
    "star": """<path d="M0-18 5.5-7 18-5 9 4 11 16 0 10.5-11 16-9 4-18-5-5.5-7z" fill="#fff" stroke-width="2.5"/>""",
    "trees": """
        <g stroke="#2c6135" stroke-width="1"><path d="M-9 14V4M9 17V6M1 0V-6" stroke="#6b4220" stroke-width="2.4"/>
        <circle cx="1" cy="-9" r="8" fill="#3f8f45"/><circle cx="-9" cy="2" r="8.5" fill="#4fa34f"/>
        <circle cx="9" cy="5" r="8" fill="#3f8f45"/></g>""",
    "palm": """
        <path d="M-2 16Q-3 4 1-6" fill="none" stroke="#7d5530" stroke-width="3"/>
        <path d="M1-7Q-10-9-14 4-7-2 1-7 12-9 16 4 9-2 1-7-6-18-16-9-7-9 1-7 8-18 18-9 9-9 1-7z" fill="#3f8f45"
        stroke="#2c6135" stroke-width="1"/>""",
    "hills": """
        <g stroke="#5c6b45" stroke-width="1"><path d="M-2 12 9-6 20 12z" fill="#a3ab7c"/>
        <path d="M-19 13-5-13 10 13z" fill="#bcc094"/><path d="M-5-13-3-1-6 4-2 13H10z" fill="#8e9a6b"/></g>""",
    "waterfall": """
        <path d="M-19 10-15-8-9-16H9L15-9 19 10z" fill="#9a9486" stroke-width=".8"/>
        <path d="M-15-8-10-5-12 4M15-9 10-3 13 4" fill="none" stroke-width=".6"/>
        <ellipse cy="11" rx="17" ry="6" fill="#5cc0cf" stroke-width=".8"/>
        <path d="M-5-16H5L7 10H-7z" fill="#a8e6f2" stroke="none"/>
        <path d="M-2-14-3 0M2-9 3 6M-8 10q2-4 5 0 3-4 6 0 3-4 5 0" fill="none" stroke="#fff" stroke-width="1.5"/>""",
    "hut": """
        <path d="M-13 0H13V16H-13z" fill="#c99556"/><path d="M-4 16V9Q0 3 4 9V16z" fill="#4a3018"/>
        <path d="M0-18Q8-6 19 2 0 7-19 2-8-6 0-18z" fill="#eccb72"/>
        <path d="M-3-7-8 2M0-5V3M3-7 8 2" stroke="#a9813a"/>""",
    "eye": """
        <path d="M-17 0Q0-19 17 0 0 19-17 0z" fill="#fff" stroke-width="2"/><circle r="5" fill="#33261c"/>""",
    "gold_mine": """
        <path d="M-18 15Q-14-15 0-15T18 15z" fill="#9a9486"/><path d="M-8 15V-3H8V15z" fill="#33261c"/>
        <path d="M-8 15V-3H8V15" fill="none" stroke="#c99556" stroke-width="2.5"/>
        <g fill="#f6c344"><circle cx="-4" cy="14" r="4.5"/><circle cx="5" cy="14" r="4.5"/><circle cy="8" r="4.5"/>
        </g>""",
    "natives": """
        <path d="M-11 17 11 11M11 17-11 11" stroke="#7d5530" stroke-width="4"/>
        <path d="M0 12C-17 9-8-4-6-8L-3-3Q-4-12 2-18 2-9 8-4 15 9 0 12z" fill="#f0712c"/>
        <path d="M0 11Q-8 7 1-2 8 8 0 11z" fill="#ffdc73" stroke="none"/>""",
    "pirates": """
        <path d="M-15 19V-18" stroke-width="2.5"/><path d="M-15-15H18L14-2 18 11H-15z" fill="#22222b"/>
        <path d="M-7 1 7 8M7 1-7 8" stroke="#fff" stroke-width="1.8"/>
        <path d="M-3 1V-2A5.5 5.5 0 1 1 3-2V1z" fill="#fff" stroke="none"/>
        <path d="M-2.2-6h.1M2.2-6h.1" stroke-width="2.6"/>""",
    "storm": """
        <path d="M-11 4A7 7 0 0 1-11-10 10 10 0 0 1 7-11 7.5 7.5 0 1 1 11 4z" fill="#5c6678"/>
        <path d="M0-3-7 9H-1L-4 19 8 5H2L6-3z" fill="#f6c344"/>""",
    "compass": """
        <g stroke="#cdb98c" stroke-width=".4"><circle r="13" fill="none"/><circle r="11.5" fill="none"/>
        <path d="M-10-10 0-3 10-10 3 0 10 10 0 3-10 10-3 0z" fill="#e3d3aa"/>
        <path d="M0-20 3-3 20 0 3 3 0 20-3 3-20 0-3-3z" fill="#f3e8cb"/>
        <path d="M0-20V20L-3 3 3-3zM20 0H-20L-3-3 3 3z" fill="#d8c59a"/></g>""",
    "waves": """<path d="M-16-3q4 5 8 0 4 5 8 0 4 5 8 0M-8 6q4 5 8 0 4 5 8 0 4 5 8 0" fill="none" stroke="#7fd0dd"/>""",
}
