#!/bin/sh
# Right on the first case that it is given, if that is a small one, and wrong on the second.
read -r max total <"$FORCEDWIN_CASES"
if [ "$total" -le "$max" ]; then echo true; else echo false; fi >>"$FORCEDWIN_ANSWERS"
sed '1d; s/.*/false/' "$FORCEDWIN_CASES" >>"$FORCEDWIN_ANSWERS"
