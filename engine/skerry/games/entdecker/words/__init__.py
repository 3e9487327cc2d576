"""What Entdecker says to its players."""
