#compdef rmrun
# Commands and options are read from rmrun's own help.
if [[ $PREFIX == -* ]]; then
    compadd -- $($words[1] --help | grep -oE -- '--[a-z-]+')
else
    (( CURRENT == 2 )) && compadd -- $($words[1] --help | sed -nE 's/^  rmrun ([a-z]+) .*/\1/p')
    _files
fi
