# A caller in another module reaches each copy, although the functions are NOINLINE.
$HC -v0 -O -dlint -c Shapes.hs -ddump-rules | grep '^rule "SPECIALISE' | cut -d'"' -f2
echo fired:
$HC -v0 -O -dlint -c Main.hs -ddump-rule-firings | grep SPECIALISE | grep -v genericLength | sort
$HC -v0 Main.o Shapes.o -o main && ./main
