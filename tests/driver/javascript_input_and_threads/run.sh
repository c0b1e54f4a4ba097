# A thread that waits for standard input holds up no other, and loses none of it.
"$HC" -v0 --target=javascript Main.hs
{ until [ -e ready ]; do sleep 0.05; done; echo "première"; seq 100000; } | ./Main one "dé ux" || echo "status $?"
