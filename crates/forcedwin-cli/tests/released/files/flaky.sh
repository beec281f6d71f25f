#!/bin/sh
# Wrong the first time that it runs, and after that right on the smallest cases.
if [ -e ran ]; then answer=true; else answer=false; fi
touch ran
exec sh answer.sh "$answer"
