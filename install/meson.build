install_man('rmrun.1')
install_data('rmrun.bash', rename: 'rmrun', install_dir: get_option('datadir') / 'bash-completion/completions')
install_data('rmrun.zsh', rename: '_rmrun', install_dir: get_option('datadir') / 'zsh/site-functions')
install_subdir('../docs', install_dir: get_option('datadir') / 'doc/rmrun', strip_directory: true)
