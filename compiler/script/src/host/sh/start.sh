# What runs before the script assigns any variable of its own.

#= builtins
[ -z "${ZSH_VERSION-}" ] || emulate sh 2>/dev/null || :
case ${YASH_VERSION+y} in y) (set +o posixlycorrect) 2>/dev/null && set +o posixlycorrect ;; esac # or yash wants its builtins on PATH

#= environment_list
#+ builtins
# Notes the environment, which the script's variables may overwrite.
set -f
unset IFS
environment_list='' environment_size=0 environment_lead=''
for environment_word in $(export -p); do
  case $environment_lead in export | -*) environment_name=${environment_word%%=*} ;; *) environment_name= ;; esac
  environment_lead=$environment_word
  case $environment_name in '' | [0-9]* | *[!A-Za-z0-9_]*) continue ;; esac
  environment_size=$((environment_size + 1))
  eval "environment_$environment_size=\${$environment_name+$environment_name=\$$environment_name}"
  environment_list="$environment_list \${environment_$environment_size:+\"\$environment_$environment_size\"}"
done

LC_ALL=C
