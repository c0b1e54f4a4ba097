# Each shell completes flags with its script, and the manual page is valid and has every flag of the help.
for shell in bash zsh fish; do "$HC" --completions $shell > rhc.$shell; done
bash -c '. ./rhc.bash; _rhc rhc -XLambdaC; echo "${COMPREPLY[@]}"; _rhc rhc --clear; echo "${COMPREPLY[@]}"'
zsh -fc '_describe() { print -l -- ${(M)${(P)2}:#-fno-code*}; }; PREFIX=-; . ./rhc.zsh'
HOME=$PWD XDG_DATA_HOME=$PWD/data fish --no-config -c 'source rhc.fish; complete -C "rhc --print-inc"; complete -C "rhc -stubd"'
"$HC" --completions csh 2>&1 || true
"$HC" --man-page > rhc.1
mandoc -T lint -W error rhc.1
mandoc -T ascii rhc.1 | sed 's/.\x08//g' > page
"$HC" --help | grep -o '^  -[^ ]*' | while read -r flag; do grep -qF -e "$flag" page || echo "missing $flag"; done
grep -A 1 -e '-outputdir DIR' page | tr -s ' '
