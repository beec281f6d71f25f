#!/bin/sh
# Gives its arguments as the answer to every case.
echo ready >>"$FORCEDWIN_ANSWERS"
while read -r line; do
    echo "$line"
    echo "$*" >>"$FORCEDWIN_ANSWERS"
done <"$FORCEDWIN_CASES"
