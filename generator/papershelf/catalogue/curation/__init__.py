"""The curator's file, which has the last word on every paper."""
