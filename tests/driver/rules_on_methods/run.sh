$HC -v0 -O -dlint -Wdropped-rules Main.hs -o main -ddump-rule-firings | grep -E 'coerce|twice' | sort -u
./main
