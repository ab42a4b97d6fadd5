"""The environments, of which janken has one."""
