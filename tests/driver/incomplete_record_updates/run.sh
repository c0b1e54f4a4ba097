# GHC 9.6.6 never gives this warning, so it must be asked for by name. It knows what outer matches have found.
"$HC" -v0 -fno-code -Wall -Werror Updates.hs
"$HC" -v0 -fno-code -Wincomplete-record-updates Updates.hs 2>&1
