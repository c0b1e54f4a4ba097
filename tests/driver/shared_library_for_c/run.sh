# A Haskell shared library is loaded with dlopen by a C program that knows nothing of Haskell.
"$HC" $HC_FLAGS -v0 -shared -dynamic -fPIC -flink-rts Roman.hs lifetime.c -o libroman.so
cc host.c -o host
./host ./libroman.so
# The Haskell libraries inside it are its own affair.
test "$(nm -D libroman.so | grep -c ' base_\| ghczm')" = 0
