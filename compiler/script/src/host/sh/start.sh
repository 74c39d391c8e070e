# What runs before the script assigns any variable of its own.

#= builtins
# zsh must act as sh, and yash must leave the mode in which it wants its builtins on PATH. #? plain
[ -z "${ZSH_VERSION-}" ] || emulate sh 2>/dev/null || :
case ${YASH_VERSION+y} in y) (set +o posixlycorrect) 2>/dev/null && set +o posixlycorrect ;; esac

#= environment_list
#+ builtins
# Notes the environment, which the script's variables may overwrite.
set -f
unset IFS
environment_list='' environment_size=0 environment_lead=''
for environment_word in $(export -p); do
  case $environment_lead in
    export | -*) environment_name=${environment_word%%=*} ;;
    *) environment_name= ;;
  esac
  environment_lead=$environment_word
  case $environment_name in '' | [0-9]* | *[!A-Za-z0-9_]*) continue ;; esac
  environment_size=$((environment_size + 1))
  environment_word=environment_$environment_size
  eval "$environment_word=\${$environment_name+$environment_name=\$$environment_name}"
  environment_list="$environment_list \${$environment_word:+\"\$$environment_word\"}"
done

LC_ALL=C # a character is a byte

#= shell_options
set -f +aeu # no file name patterns, no exports, no stop at a failure or an unset variable

#= fatal_errors
trap : EXIT # or else mksh leaves only the function in which it divides by zero

#= M B
# The word at address N is the variable mN, and a lone byte is bN. None may be inherited.
M=m B=b IFS=' ='
for m in $(export -p); do
  case $m in
    ?*[!0-9]*) ;;
    [mb]?*) unset $m ;;
  esac
done
