"""What happens to a request before and after Flask. `request_path.py` has the steps in order, and the rest one each."""
