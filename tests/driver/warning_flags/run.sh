# Groups, single warnings and their old spellings. The last flag that applies wins.
printf 'module M (f) where\nimport Data.List\nf (Just x) =\t()\n' > M.hs
while read -r flags; do
  status=0
  "$HC" -v0 -fno-code $flags M.hs 2> errors || status=$?
  echo "$flags: $status" $(grep -o '\[-W[a-z-]*' errors | tr -d '[' | sort -u)
done <<'END'
-w
-Wdefault
-W
-Wall -Wno-tabs -fno-warn-unused-imports
-Wno-missing-signatures -Wall
-w -fwarn-missing-signatures
-w -Wcompat
-Werror
-Werror -Wno-error=tabs
-w -Werror=unused-matches
-Wtab -Wno-tabs
-Werror -Wtab -Wno-tabs
END
