"""The kit: all that a group needs to play without the app."""
