# The cache is private, can be shown and cleared, and stays within its limit. No home is needed beside it.
touch file
export RHC_CACHE_DIR="$PWD/cache" HOME="$PWD/file/home" RHC_LIBRARY_FLAGS=-O0
unset XDG_DATA_HOME XDG_CACHE_HOME XDG_CONFIG_HOME XDG_STATE_HOME
ways() { echo "$1:" $("$HC" --show-cache | sed -n 's/.*B  \([a-z0-9_]*\)-.* of this rhc.*/\1/p'); }
ways "before any build"
test -e cache || echo "showing makes nothing"
printf '{-# LANGUAGE CPP #-}\nmain :: IO ()\nmain = putStrLn "ran"\n' > Main.hs
(umask 0 && "$HC" -v0 Main.hs)
./Main
echo 'putStrLn "prompted"' | "$HC" -v0 --interactive
stat -c %a cache cache/* | sort -u
chmod 755 cache/*
"$HC" -v0 -fno-code Main.hs
stat -c %a cache/* | sort -u
ways "after two ways"
RHC_CACHE_LIMIT=0 "$HC" -v0 --target=javascript -no-link -outputdir script Main.hs
ways "over the limit, only the one in use"
RHC_CACHE_LIMIT=lots "$HC" --show-cache 2>&1 || true
mkdir cache/mine && touch cache/mine/notes
flock --shared cache/*/used-by-rhc "$HC" --clear-cache | grep -c '^Kept'
"$HC" --clear-cache | cut -d' ' -f1
ls cache
"$HC" -v0 Main.hs
./Main
# A marker that can never be locked does not hold up a build.
ln -sf absent/marker cache/*/used-by-rhc
"$HC" -v0 Main.hs && echo "built with no claim"
