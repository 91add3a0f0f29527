#!/bin/sh
exec "$(dirname "$0")/guessing" menu --ui web
