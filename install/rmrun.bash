# shellcheck shell=bash
# Completes commands and options, which it reads from rmrun's own help; file names do the rest.
_rmrun() {
    local word=${COMP_WORDS[COMP_CWORD]} known=
    if [[ $word == -* ]]; then
        known=$("$1" --help | grep -oE -- '--[a-z-]+')
    elif ((COMP_CWORD == 1)); then
        known=$("$1" --help | sed -nE 's/^  rmrun ([a-z]+) .*/\1/p')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$known" -- "$word" | sort -u)
}
complete -o default -o plusdirs -F _rmrun rmrun
