"""Figures and interactive pictures for any grid. They are given data, and never solve."""
