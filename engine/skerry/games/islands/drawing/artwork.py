"""The figures of 1001 Islands, each 40 wide around the origin. No two symbols have the same silhouette."""

ARTWORK = {
    "palm": """
        <path d="M-5 18Q-4 4-1-7H3Q0 5 2 18z" fill="#a9713a"/><path d="M-4 11h5M-3 5h4" stroke-width=".8"/>
        <path d="M1-8Q-12-11-17 4-9-3 1-8 14-11 18 4 10-3 1-8z" fill="#237a3b"/>
        <path d="M1-8Q-7-20-19-9-8-10 1-8 9-20 20-9 10-10 1-8z" fill="#35a04a"/>
        <path d="M1-8Q-5-16 2-20 7-15 1-8z" fill="#4cb85a"/>
        <circle cx="-1.5" cy="-5" r="2.3" fill="#6b4220"/><circle cx="3.5" cy="-5" r="2.3" fill="#6b4220"/>""",
    "roc": """
        <path d="M-3 7-8 18-3 16 0 19 3 16 8 18 3 7z" fill="#f3a63b"/>
        <path d="M-3-4Q-11-5-18-16-21-8-17-5-19-1-14 1-14 6-9 5-7 9-3 7H3Q7 9 9 5 14 6 14 1 19-1 17-5 21-8 18-16
        11-5 3-4z" fill="#d9622b"/>
        <path d="M-17-5-10-2M-14 1-8 1M17-5 10-2M14 1 8 1" stroke-width=".8"/>
        <path d="M0 12Q-7 4-4-7H4Q7 4 0 12z" fill="#f3a63b"/>
        <path d="M3-14Q11-14 10-7 7-10 3-9z" fill="#f6c344"/>
        <path d="M-4-4Q-6-12-3-14L-5-18 0-16Q6-16 4-4L2-1 0-3-2-1z" fill="#fff"/>
        <circle cx="1.3" cy="-12" r=".6"/>""",
    "egg": """
        <path d="M0-17C8-17 13-4 13 4A13 13 0 0 1-13 4C-13-4-8-17 0-17z" fill="#fffdf4"/>
        <g fill="#7fb9d4" stroke="none"><circle cx="-4" cy="-7" r="2.2"/><circle cx="5" cy="-2" r="3"/>
        <circle cx="-6" cy="3" r="2.6"/><circle cx="3" cy="-11" r="1.3"/><circle cx="2" cy="6" r="1.5"/></g>
        <path d="M-16 8Q0 14 16 8 14 19 0 19-14 19-16 8z" fill="#b98543"/>
        <path d="M-11 13-3 15M2 14 11 13M-1 17H5" stroke-width=".8"/>""",
    "monkey": """
        <g fill="#f2c9a0"><circle cx="-14" r="5"/><circle cx="14" r="5"/></g>
        <path d="M-2-14 0-19 2-15 6-17 5-13A14.5 15 0 1 1-2-14z" fill="#7d4a26"/>
        <path d="M0-6C-7-13-14-3-8 3-13 16 13 16 8 3 14-3 7-13 0-6z" fill="#f2c9a0" stroke="none"/>
        <circle cx="-4.5" cy="-2.5" r="1.2"/><circle cx="4.5" cy="-2.5" r="1.2"/>
        <path d="M-1.5 3v.5M1.5 3v.5M-5 7Q0 11 5 7" fill="none"/>""",
    "fennec": """
        <path d="M-11 4Q-21-4-18-19-6-16-3-4H3Q6-16 18-19 21-4 11 4z" fill="#f0ad55"/>
        <path d="M-11-1Q-17-6-15-15-8-12-6-3zM11-1Q17-6 15-15 8-12 6-3z" fill="#fbd9cf" stroke="none"/>
        <path d="M-15 7Q-10-6 0-6T15 7Q8 10 3 17H-3Q-8 10-15 7z" fill="#f0ad55"/>
        <path d="M-13 7Q-3 4 0 14 3 4 13 7 7 10 2.5 16.300H-2.500Q-7 10-13 7z" fill="#fff" stroke="none"/>
        <circle cx="-5" cy="4" r="1.2"/><circle cx="5" cy="4" r="1.2"/><path d="M-2 14h4L0 17z"/>""",
    "dromedary": """
        <path d="M-16 1Q-19 3-19 9" fill="none"/>
        <path d="M-16 19V2Q-16-3-12-6-9-15-4-14 0-13 3-4 8-1 8-8 8-17 13-17L19-14Q20-10 14-11 15 4 5 6L4 19H1L0 7
        -2 7-3 19H-5.500L-6 7H-10L-13 12V19z" fill="#d39a4e"/>
        <path d="M-11-8Q-5-5 1-8L1 1H-11z" fill="#1d8a8a"/><circle cx="13.5" cy="-14" r=".4"/>""",
    "elephant": """
        <path d="M-17-3Q-20 1-19 6" fill="none"/>
        <path d="M-17 16V-2Q-17-13-4-12H3Q7-16 13-13 19-10 18 2 17 8 20 10L18 13Q12 11 13 2L9 3 7 6V16H0V8H-9V16z"
        fill="#98a4b8"/>
        <path d="M6-11Q-5-14-4-4-3 5 3 3 7 1 6-3" fill="#bcc6d6"/>
        <path d="M10 0Q14 5 20 2 15 8 8 3z" fill="#fff" stroke-width=".9"/><circle cx="12" cy="-6" r=".8"/>""",
    "snake": """
        <g fill="none"><path d="M5-12C-12-16-12-1 0 1S12 15-1 15Q-10 15-15 10" stroke-width="8"/>
        <path d="M5-12C-12-16-12-1 0 1S12 15-1 15Q-10 15-15 10" stroke="#8a4fbf" stroke-width="5.4"/>
        <path d="M0-13C-12-13-11-1 0 1S12 15-1 15Q-10 15-15 10" stroke="#f6c344" stroke-width="2.2"
        stroke-dasharray=".1 5"/><path d="M14-10h3l2-2m-2 2 2 3" stroke="#c8372d"/></g>
        <path d="M1-16Q9-20 15-10 7-4 1-9" fill="#8a4fbf"/><circle cx="8" cy="-13" r="1.7" fill="#fff"
        stroke="none"/>""",
    "bandit": """
        <path d="M-11-6H11V5Q10 17 0 17T-11 5z" fill="#f0c39a"/>
        <path d="M-12-3H12V4Q5 8 0 4-5 8-12 4z" fill="#22222b"/>
        <g fill="#fff" stroke="none"><ellipse cx="-5.5" cy="2" rx="2.6" ry="1.6"/>
        <ellipse cx="5.5" cy="2" rx="2.6" ry="1.6"/></g><path d="M-4 12Q2 13 5 10" fill="none"/>
        <path d="M-19-5Q-13-8-11-10-8-19 0-19T11-10Q13-8 19-5 10-1 0-4-10-1-19-5z" fill="#22222b"/>
        <path d="M-10-10Q0-13 10-10" fill="none" stroke="#d8443a" stroke-width="2.6"/>""",
    "lamp": """
        <path d="M-10 1C-22-8-22 9-9 8" fill="none" stroke-width="2.4"/>
        <path d="M18-7Q12-11 17-18 17-14 19-12T18-7z" fill="#f0712c" stroke-width=".9"/>
        <path d="M-4 11-8 16H6L2 11z" fill="#dc9f1e"/><path d="M-7-1Q-1-10 5-1z" fill="#dc9f1e"/>
        <circle cx="-1" cy="-8" r="2" fill="#f6c344"/>
        <path d="M-12-1H7Q12 0 15-5H20Q13 12-1 12-12 11-12-1z" fill="#ffd23f"/>
        <path d="M-8 3Q-7 7-3 8" fill="none" stroke="#fff"/>""",
    "ruby": """
        <path d="M-9-12H9L17-3 0 16-17-3z" fill="#d81f3d"/>
        <path d="M0-11 7-3 0 14-7-3z" fill="#ff6b7d" stroke="none"/>
        <path d="M-15-3H15M-9-11-7-3M9-11 7-3" stroke="#ffd0d6" stroke-width=".9"/>""",
    "emerald": """
        <path d="M-6-16H6L12-10V10L6 16H-6L-12 10V-10z" fill="#0b8f57"/>
        <path d="M-6-9H6V9H-6z" fill="#4fe0a0" stroke="none"/>
        <path d="M-6-9-8-12M6-9 8-12M6 9 8 12M-6 9-8 12M-3-1 3-6M-3 4 3-1" stroke="#dcfff0" stroke-width=".9"/>""",
    "sapphire": """
        <path d="M-2-15H2L17 11 15 14H-15L-17 11z" fill="#1f56d8"/>
        <path d="M0-5 8 9H-8z" fill="#7db6ff" stroke="none"/>
        <path d="M0-5V-13M8 9 14 12M-8 9-14 12" stroke="#dcecff" stroke-width=".9"/>""",
    "genie": """
        <path d="M-8 2Q-8 11 0 13 5 15-3 19 12 18 8 10 6 7 8 2z" fill="#8fdcf0"/>
        <path d="M-5-6Q-15-6-15 1-14 6-6 5H6Q14 6 15 1 15-6 5-6z" fill="#4fb4e0"/>
        <path d="M-9 0H3L8 4M9 0H5" fill="none"/><path d="M-7 7H7" stroke="#f6c344" stroke-width="2.4"/>
        <path d="M0-16Q1-21 7-18" fill="none" stroke-width="2.4"/><circle cy="-10" r="6" fill="#4fb4e0"/>
        <path d="M-2.3-11.500v.3M2.3-11.500v.3M-2.3-8Q0-6.3 2.3-8" fill="none" stroke-width="1.1"/>""",
    "palace": """
        <path d="M-16 19V-6h5V19zM11 19V-6h5V19z" fill="#fffaf0" stroke-width=".9"/>
        <path d="M-11 19V1H11V19z" fill="#fffaf0" stroke-width=".9"/>
        <path d="M-8 1C-15-9-3-10 0-18 3-10 15-9 8 1zM-16-6Q-19-10-13.5-14-8-10-11-6zM16-6Q19-10 13.5-14 8-10
        11-6zM-4 19V11Q-4 8 0 6 4 8 4 11V19z" stroke-width=".9"/>""",
    "spyglass": """
        <g transform="rotate(-25)"><path d="M-18-3H-6V3H-18z" fill="#f6c344"/><path d="M-7-5H6V5H-7z" fill="#a9713a"/>
        <path d="M5-7H18V7H5z" fill="#f6c344"/><path d="M14-7V7"/></g>""",
    "moon": """
        <path d="M2-15A15 15 0 1 0 15 6 13 13 0 0 1 2-15z" fill="#ffe9a3" stroke="none"/>
        <path d="M11-12l1.5 4 4 1.5-4 1.5-1.5 4-1.5-4-4-1.5 4-1.500z" fill="#fff" stroke="none"/>""",
    "cloud": """
        <path d="M-12 13A8 8 0 0 1-16-1 8 8 0 0 1-8-11 9 9 0 0 1 8-11 8 8 0 0 1 16-1 8 8 0 0 1 12 13 9 6 0 0 1 0 14
        9 6 0 0 1-12 13z" fill="#f1edff" stroke="none"/>""",
    "waves": """<path d="M-16-3q4 5 8 0 4 5 8 0 4 5 8 0M-8 6q4 5 8 0 4 5 8 0 4 5 8 0" fill="none" stroke="#7fd0dd"/>""",
}
