# Interpreted loops are preempted and get Ctrl-C, modules may form a cycle, and -fbyte-code writes nothing.
status=0
"$HC" $HC_FLAGS --run Spin.hs || status=$?
echo "status $status"
"$HC" $HC_FLAGS --run Even.hs
"$HC" $HC_FLAGS -fbyte-code -O2 Even.hs Spin.hs 2>&1 > steps
sort steps
ls
