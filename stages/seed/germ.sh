#!/bin/sh
# Translated from C by sprout. Outside commands that it may run: od (only in yash).
# Sources: start.c system.sh
# Options: --plain -fno-wrapv -nostdlib
#
# How to read it beside the C. The functions come in the order of the source, then the tables of
# constants, globals and static data, then the runtime, which does input and output.
#   _name           The C function, constant or variable `name`; for an array or a struct, its
#                   address. A number at the end tells things of one name apart.
#   _Type__member   The offset of a member, in bytes.
#   _SIZEOF_Type    The size of a type. An int, a long and a pointer each take a word of 4 bytes.
#   _CHAR_x         A character constant.
#   _TEXT_words     The address of a string literal.
#   t1, t2          Temporaries.
# Every value is a signed 32-bit number, and memory starts as zeros. A `for` is a `while` with its
# step at the end. host_descend and host_ascend count the cost of recursive calls, to stop before
# the host's stack is full. GOTO, LEAVE and UNWIND, where they occur, say which label, loop or
# setjmp a jump is on its way to. Under -fno-wrapv, signed sums and products are not wrapped.
# The shell has no locals, so those of a function, and only those, end in that function's number.
#   $1, $2, R       The arguments of a call, and its result.
#   $M$((a))        The word at the address a, which is the variable m followed by that number.
#   : $((x = y))    Assigns inside arithmetic, as a store to memory must.
#   x<<32>>32       x, wrapped to 32 bits. 56 and 48 extend a char and a short.
#   set -- a b      Keeps locals in $1, $2 while a call may run the same function again.
#   store8 a x      Stores the byte x at the address a.
#   host_load_char v a, host_place v size, and their like leave their result in the variable v.

#| ---- system.c ----
_same_text() { _left_1=$1 _right_1=$2
  while host_load_char t1_1 $_left_1; host_load_char t2_1 $_right_1; [ $t1_1 -eq $t2_1 ]; do
    host_load_char t1_1 $_left_1
    if [ $t1_1 -eq 0 ]; then R=1; return; fi
    _left_1=$((_left_1 + 1))
    _right_1=$((_right_1 + 1))
  done
  R=0
}

_print() { _text_2=$1
  while host_load_char t1_2 $_text_2; [ $t1_2 -ne 0 ]; do
    host_call system_write $_STANDARD_ERROR $_text_2 1
    _text_2=$((_text_2 + 1))
  done
}

_print_number() { _value_3=$1
  _digits_3=$_TEXT_0123456789
  if [ $_value_3 -ge $_DECIMAL ]; then
    host_descend 4
    set -- $_value_3 $_digits_3
    _print_number $((_value_3 / _DECIMAL))
    _value_3=$1 _digits_3=$2
    host_ascend 4
  fi
  host_call system_write $_STANDARD_ERROR $((_digits_3 + _value_3 % _DECIMAL)) 1
}

_fail_about() { _message_4=$1 _subject_4=$2
  _print $_source_path
  if [ $_line -ne 0 ]; then
    _print $_TEXT_colon
    _print_number $_line
  fi
  _print $_TEXT_error
  _print $_message_4
  _print $_subject_4
  _print $_TEXT_newline
  host_call system_exit $_WRONG_INPUT
}

_fail() { _message_5=$1
  _fail_about $_message_5 $_TEXT_empty
}

_file_name() { _path_6=$1
  _name_6=$_path_6
  while host_load_char t1_6 $_path_6; [ $t1_6 -ne 0 ]; do
    host_load_char t1_6 $_path_6
    if [ $t1_6 -eq $_CHAR_slash ]; then _name_6=$((_path_6 + 1)); fi
    _path_6=$((_path_6 + 1))
  done
  R=$_name_6
}

_protect_source() { _path_7=$1
  _file_name $_path_7
  t1_7=$R
  _file_name $_output_path
  _same_text $t1_7 $R
  if [ $R -ne 0 ]; then _fail $_TEXT_the_output_is_named_like_a_source; fi
}

#| ---- x86.c ----
_emit() { _bytes_8=$1
  if [ $_bytes_8 -gt $_BYTE_MASK ]; then
    host_descend 4
    set -- $_bytes_8
    _emit $((_bytes_8 >> _BYTE_BITS))
    _bytes_8=$1
    host_ascend 4
  fi
  if [ $_code_size -gt $_CODE_LIMIT ]; then _fail $_TEXT_the_program_is_too_large; fi
  store8 $((_code + _code_size)) $_bytes_8
  _code_size=$((_code_size + 1))
}

_store_word() { _at_9=$1 _word_9=$2
  _i_9=0
  while [ $_i_9 -lt $_WORD_SIZE ]; do
    store8 $((_at_9 + _i_9)) $((_word_9 >> (_i_9 * _BYTE_BITS)))
    _i_9=$((_i_9 + 1))
  done
}

_emit_word() { _word_10=$1
  _store_word $((_code + _code_size)) $_word_10
  _code_size=$((_code_size + _WORD_SIZE))
}

_emit_with_word() { _bytes_11=$1 _word_11=$2
  _emit $_bytes_11
  _emit_word $_word_11
}

_jump_back() { _instruction_12=$1 _target_12=$2
  _emit $_instruction_12
  _emit_word $((_target_12 - _code_size - _WORD_SIZE))
}

_jump_forward() { _instruction_13=$1 _chain_13=$2
  _emit_with_word $_instruction_13 $_chain_13
  R=$_code_size
}

_land() { _chain_14=$1
  while [ $_chain_14 -ne 0 ]; do
    _at_14=$((_code + _chain_14 - _WORD_SIZE))
    _previous_14=0
    _i_14=0
    while [ $_i_14 -lt $_WORD_SIZE ]; do
      host_load_char t1_14 $((_at_14 + _i_14))
      _previous_14=$(((_previous_14 + ((t1_14 & _BYTE_MASK) << (_i_14 * _BYTE_BITS)))<<32>>32))
      _i_14=$((_i_14 + 1))
    done
    _store_word $_at_14 $((_code_size - _chain_14))
    _chain_14=$_previous_14
  done
}

#| ---- elf.c ----
_describe_segment() { _kind_15=$1 _start_15=$2 _file_size_15=$3 _address_15=$4 _size_15=$5 \
    _access_15=$6
  _emit_word $_kind_15
  _emit_word $_start_15
  _emit_word $_address_15
  _emit_word 0
  _emit_word $_file_size_15
  _emit_word $_size_15
  _emit_word $_access_15
  _emit_word $_PAGE_SIZE
}

_write_executable() { _data_size_16=$1 _memory_size_16=$2
  _image_size_16=$_code_size
  _code_end_16=$((_image_size_16 - _data_size_16))
  _data_start_16=$((_code_end_16 & -_PAGE_SIZE))
  _code_size=0
  _emit_word $_ELF_MAGIC
  _emit_word $_LITTLE_ENDIAN_32_BITS
  _emit_word 0
  _emit_word 0
  _emit_word $((_EXECUTABLE_FILE + _MACHINE_I386 * _UPPER_HALF))
  _emit_word $_ELF_VERSION
  _emit_word $((_CODE_ADDRESS + _HEADERS_SIZE))
  _emit_word $_FILE_HEADER_SIZE
  _emit_word 0
  _emit_word 0
  _emit_word $((_FILE_HEADER_SIZE + _SEGMENT_HEADER_SIZE * _UPPER_HALF))
  _emit_word $_SEGMENT_COUNT
  _emit_word 0
  _describe_segment $_LOADED 0 $_code_end_16 $_CODE_ADDRESS $_code_end_16 $_READ_EXECUTE
  _describe_segment $_LOADED $_data_start_16 $_data_size_16 $_DATA_ADDRESS $_memory_size_16 \
      $_READ_WRITE
  _describe_segment $_STACK_ACCESS 0 0 0 0 $_READ_WRITE
  host_call system_open $_output_path $_CREATE_OR_REPLACE $_EXECUTABLE_MODE
  _file_16=$R
  if [ $_file_16 -ge 0 ]; then
    host_call system_write $_file_16 $_code $_image_size_16
    _written_16=$R
    host_call system_close $_file_16
    if [ $R -eq 0 ] && [ $_written_16 -eq $_image_size_16 ]; then return; fi
    host_call system_open $_output_path $_CREATE_OR_REPLACE $_EXECUTABLE_MODE
  fi
  _fail_about $_TEXT_cannot_write $_output_path
}

#| ---- tokens.c ----
_define_operator() { _operator_17=$1 _level_17=$2 _bytes_17=$3
  : $(($M$((_precedence + _operator_17 * _SIZEOF_int)) = _level_17))
  : $(($M$((_encoding + _operator_17 * _SIZEOF_int)) = _bytes_17))
}

_define_operators() {
  _define_operator $_CHAR_question $_CONDITIONAL 0
  _define_operator $_OR_OR $_LOGICAL_OR $_IF_NOT_EQUAL
  _define_operator $_AND_AND $_LOGICAL_AND $_IF_EQUAL
  _define_operator $_CHAR_bar $_BIT_OR $_OR_EAX_ECX
  _define_operator $_CHAR_caret $_BIT_XOR $_XOR_EAX_ECX
  _define_operator $_CHAR_ampersand $_BIT_AND $_AND_EAX_ECX
  _define_operator $_EQUAL $_EQUALITY $_IF_EQUAL
  _define_operator $_NOT_EQUAL $_EQUALITY $_IF_NOT_EQUAL
  _define_operator $_CHAR_less $_ORDER $_IF_LESS
  _define_operator $_CHAR_greater $_ORDER $_IF_GREATER
  _define_operator $_LESS_EQUAL $_ORDER $_IF_LESS_EQUAL
  _define_operator $_GREATER_EQUAL $_ORDER $_IF_GREATER_EQUAL
  _define_operator $_SHIFT_LEFT $_SHIFT $_SHL_EAX_CL
  _define_operator $_SHIFT_RIGHT $_SHIFT $_SAR_EAX_CL
  _define_operator $_CHAR_plus $_SUM $_ADD_EAX_ECX
  _define_operator $_CHAR_minus $_SUM $_SUB_EAX_ECX
  _define_operator $_CHAR_star $_PRODUCT $_IMUL_EAX_ECX
  _define_operator $_CHAR_slash $_PRODUCT $_IDIV_ECX
  _define_operator $_CHAR_percent $_PRODUCT $_IDIV_ECX
}

#| ---- lexer.c ----
_next_character() {
  if [ $_cursor -eq $_chunk_end ]; then
    _cursor=$((_source + _Source__chunk))
    host_call system_read $(($M$((_source + _Source__file)))) $_cursor $_CHUNK_SIZE
    _chunk_end=$((_cursor + R))
    host_unsigned_less t1_18 $_chunk_end $_cursor
    if [ $t1_18 -ne 0 ]; then _fail $_TEXT_cannot_read_the_file; fi
    _character=$_END_OF_FILE
    if [ $_chunk_end -eq $_cursor ]; then return; fi
  fi
  host_load_char t1_18 $_cursor
  _character=$((t1_18 & _BYTE_MASK))
  _cursor=$((_cursor + 1))
}

_accept_character() { _wanted_19=$1
  if [ $_character -ne $_wanted_19 ]; then R=0; return; fi
  _next_character
  R=1
}

_enter_file() { _path_20=$1
  _outer_20=$((_source + _Source__path))
  _length_20=0
  : $(($M$((_source + _Source__line)) = _line))
  : $(($M$((_source + _Source__cursor)) = _cursor))
  : $(($M$((_source + _Source__chunk_end)) = _chunk_end))
  if [ $_include_depth -eq $_INCLUDE_LIMIT ]; then _fail $_TEXT_includes_nest_too_deeply; fi
  _include_depth=$((_include_depth + 1))
  _source=$((_source + _SIZEOF_Source))
  _i_20=0
  while host_load_char t1_20 $((_outer_20 + _i_20)); [ $t1_20 -ne 0 ] && \
      { host_load_char t2_20 $_path_20; [ $t2_20 -ne $_CHAR_slash ]; }; do
    host_load_char t1_20 $((_outer_20 + _i_20))
    store8 $((_source + _Source__path + _i_20)) $t1_20
    host_load_char t1_20 $((_outer_20 + _i_20))
    if [ $t1_20 -eq $_CHAR_slash ]; then _length_20=$((_i_20 + 1)); fi
    _i_20=$((_i_20 + 1))
  done
  while host_load_char t1_20 $_path_20; [ $t1_20 -ne 0 ]; do
    host_load_char t1_20 $_path_20
    store8 $((_source + _Source__path + _length_20)) $t1_20
    _length_20=$((_length_20 + 1))
    if [ $_length_20 -eq $_PATH_LIMIT ]; then _fail $_TEXT_the_path_is_too_long; fi
    _path_20=$((_path_20 + 1))
  done
  store8 $((_source + _Source__path + _length_20)) 0
  _protect_source $((_source + _Source__path))
  host_call system_open $((_source + _Source__path)) $_READ_ONLY 0
  : $(($M$((_source + _Source__file)) = R))
  if [ $(($M$((_source + _Source__file)))) -lt 0 ]; then
    _fail_about $_TEXT_cannot_open $((_source + _Source__path))
  fi
  _source_path=$((_source + _Source__path))
  _line=1
  _cursor=$_chunk_end
  _next_character
  _accept_character $_MARK_START
  if [ $R -eq 0 ]; then return; fi
  _accept_character $_MARK_MIDDLE
  if [ $R -eq 0 ] || { _accept_character $_MARK_END; [ $R -eq 0 ]; }; then
    _fail $_TEXT_broken_byte_order_mark
  fi
}

_leave_file() {
  host_call system_close $(($M$((_source + _Source__file))))
  _include_depth=$((_include_depth - 1))
  _source=$((_source - _SIZEOF_Source))
  _source_path=$((_source + _Source__path))
  _line=$(($M$((_source + _Source__line))))
  _cursor=$(($M$((_source + _Source__cursor))))
  _chunk_end=$(($M$((_source + _Source__chunk_end))))
}

_read_name() {
  _hash_21=0
  _end_21=$_token_text
  while [ $(($M$((_digit_rank + _character * _SIZEOF_int)))) -ne 0 ]; do
    if [ $_end_21 -eq $((_texts + _TEXT_LIMIT - 1)) ]; then
      _fail $_TEXT_too_much_text_in_names
    fi
    _hash_21=$(((_hash_21 * _HASH_FACTOR + _character) & (_BUCKETS - 1)))
    store8 $_end_21 $_character
    _next_character
    _end_21=$((_end_21 + 1))
  done
  store8 $_end_21 0
  _token_name=$(($M$((_buckets + _hash_21 * _SIZEOF_Bucket + _Bucket__first))))
  while [ $_token_name -ne 0 ]; do
    _same_text $(($M$((_token_name + _Name__spelling)))) $_token_text
    if [ $R -ne 0 ]; then break; fi
    _token_name=$(($M$((_token_name + _Name__same_bucket))))
  done
  if [ $_token_name -eq 0 ]; then
    if [ $_name_count -eq $_NAME_LIMIT ] || [ $_end_21 -eq $((_texts + _TEXT_LIMIT - 1)) ]; then
      _fail $_TEXT_too_many_names
    fi
    _token_name=$_names
    _token_name=$((_token_name + _name_count * _SIZEOF_Name))
    _name_count=$((_name_count + 1))
    : $(($M$((_token_name + _Name__spelling)) = _token_text))
    : $(($M$((_token_name + _Name__token)) = _NAME))
    : $(($M$((_token_name + _Name__same_bucket)) = $M$((_buckets + _hash_21 * _SIZEOF_Bucket + \
        _Bucket__first))))
    : $(($M$((_buckets + _hash_21 * _SIZEOF_Bucket + _Bucket__first)) = _token_name))
    _token_text=$((_end_21 + 1))
  fi
  _token=$(($M$((_token_name + _Name__token))))
}

_read_number() {
  _base_22=$_DECIMAL
  _accept_character $_CHAR_0
  if [ $R -ne 0 ]; then _base_22=$_OCTAL; fi
  _accept_character $_CHAR_x
  if [ $R -ne 0 ]; then _base_22=$_HEXADECIMAL; fi
  _token=$_NUMBER
  _token_number=0
  while [ $(($M$((_digit_rank + _character * _SIZEOF_int)))) -ne 0 ]; do
    _digit_22=$(($M$((_digit_rank + _character * _SIZEOF_int)) - 1))
    if [ $_digit_22 -ge $_base_22 ] || \
        { [ $_token_number -gt $(((_LARGEST_INT - _digit_22) / _base_22)) ]; }; then
      _fail $_TEXT_the_number_is_not_a_plain_int
    fi
    _token_number=$((_token_number * _base_22 + _digit_22))
    _next_character
  done
}

_read_quoted_character() {
  _accept_character $_CHAR_backslash
  _escaped_23=$R
  _value_23=$_character
  if [ $_value_23 -lt $_CHAR_space ] || [ $_value_23 -gt $_CHAR_tilde ]; then
    _fail $_TEXT_a_literal_holds_only_printable
  fi
  _next_character
  if [ $_escaped_23 -eq 0 ] || [ $_value_23 -eq $_CHAR_backslash ] || \
      [ $_value_23 -eq $_CHAR_quote ] || [ $_value_23 -eq $_CHAR_double_quote ]; then
    R=$_value_23; return
  fi
  if [ $_value_23 -ne $_CHAR_n ]; then _fail $_TEXT_this_escape_is_outside_the_subset; fi
  R=$_CHAR_newline
}

_skip_comment() {
  while :; do
    _next_character
    while [ $_character -eq $_CHAR_star ]; do
      _next_character
      _accept_character $_CHAR_slash
      if [ $R -ne 0 ]; then return; fi
      if [ $_character -eq $_CHAR_backslash ]; then _fail $_TEXT_a_line_splice_could_end_this; fi
    done
    if [ $_character -eq $_CHAR_newline ]; then _line=$((_line + 1)); fi
    if [ $_character -eq $_END_OF_FILE ]; then _fail $_TEXT_unterminated_comment; fi
  done
}

_next_token() {
  while [ $_character -le $_CHAR_space ] || [ $_character -eq $_CHAR_slash ]; do
    _token=$_character
    _next_character
    if [ $_token -eq $_CHAR_newline ]; then _line=$((_line + 1)); fi
    if [ $_token -eq $_CHAR_slash ]; then
      if [ $_character -ne $_CHAR_star ]; then
        _accept_character $_CHAR_equals
        if [ $R -ne 0 ]; then _token=$((_token + _WITH_EQUALS)); fi
        return
      fi
      _skip_comment
    fi
  done
  if [ $_tokens_left -eq 0 ]; then _fail $_TEXT_the_declaration_is_too_long; fi
  _tokens_left=$((_tokens_left - 1))
  if [ $(($M$((_digit_rank + _character * _SIZEOF_int)))) -ne 0 ]; then
    if [ $_character -gt $_CHAR_9 ]; then
      _read_name
    else
      _read_number
    fi
    return
  fi
  _token=$_character
  _next_character
  if [ $(($M$((_precedence + _token * _SIZEOF_int)))) -ne 0 ] || [ $_token -eq $_CHAR_equals ] || \
      [ $_token -eq $_CHAR_exclamation ]; then
    if [ $(($M$((_precedence + (_DOUBLED + _token) * _SIZEOF_int)))) -ne 0 ] || \
        [ $_token -eq $_CHAR_plus ] || [ $_token -eq $_CHAR_minus ]; then
      _accept_character $_token
      t1_24=$((_DOUBLED * R))
      _token=$((_token + t1_24))
    fi
    if [ $_token -eq $_CHAR_minus ] && [ $_character -eq $_CHAR_greater ]; then
      _token=$_ARROW
      _next_character
    elif _accept_character $_CHAR_equals; [ $R -ne 0 ]; then
      _token=$((_token + _WITH_EQUALS))
    fi
  elif [ $_token -eq $_CHAR_quote ]; then
    _token=$_NUMBER
    _read_quoted_character
    _token_number=$R
    _accept_character $_CHAR_quote
    if [ $R -eq 0 ]; then _fail $_TEXT_expected_one_character_between; fi
  elif [ $_token -eq $_CHAR_double_quote ]; then
    _token=$_STRING
    _text_end=$_token_text
    while _accept_character $_CHAR_double_quote; [ $R -eq 0 ]; do
      if [ $_text_end -eq $((_texts + _TEXT_LIMIT - 1)) ]; then
        _fail $_TEXT_the_string_is_too_long
      fi
      _read_quoted_character
      store8 $_text_end $R
      _text_end=$((_text_end + 1))
    done
    store8 $_text_end 0
  fi
}

_accept() { _wanted_25=$1
  if [ $_token -ne $_wanted_25 ]; then R=0; return; fi
  _next_token
  R=1
}

_expect() { _punctuator_26=$1
  if [ $_token -ne $_punctuator_26 ]; then
    store8 $_token_text $_punctuator_26
    store8 $((_token_text + 1)) 0
    _fail_about $_TEXT_expected $_token_text
  fi
  _next_token
}

_expect_name() {
  _name_27=$_token_name
  if [ $_token -ne $_NAME ]; then _fail $_TEXT_expected_a_name; fi
  _next_token
  R=$_name_27
}

_read_from() { _text_28=$1
  _cursor=$_text_28
  _next_character
}

_start_lexer() {
  _i_29=0
  while [ $_i_29 -le $((_CHAR_z - _CHAR_a)) ]; do
    : $(($M$((_digit_rank + (_CHAR_0 + _i_29 % _DECIMAL) * _SIZEOF_int)) = _i_29 % _DECIMAL + 1))
    : $(($M$((_digit_rank + (_CHAR_a + _i_29) * _SIZEOF_int)) = 1 + _DECIMAL + _i_29))
    : $(($M$((_digit_rank + (_CHAR_A + _i_29) * _SIZEOF_int)) = 1 + _DECIMAL + _i_29))
    _i_29=$((_i_29 + 1))
  done
  : $(($M$((_digit_rank + _CHAR_underscore * _SIZEOF_int)) = $M$((_digit_rank + _CHAR_z * \
      _SIZEOF_int))))
  _source=$_sources
  _token_text=$_texts
  _tokens_left=$_TOKEN_LIMIT
  _read_from $_TEXT_break_continue_else_for_if_return
  _keyword_29=$_BREAK
  while [ $_keyword_29 -le $_ENUM ]; do
    _next_token
    : $(($M$((_token_name + _Name__token)) = _keyword_29))
    _keyword_29=$((_keyword_29 + 1))
  done
}

#| ---- types.c ----
_new_type() { _kind_30=$1 _size_30=$2 _target_30=$3
  if [ $_type_count -eq $_TYPE_LIMIT ]; then _fail $_TEXT_too_many_types; fi
  _made_30=$_types
  _made_30=$((_made_30 + _type_count * _SIZEOF_Type))
  _type_count=$((_type_count + 1))
  : $(($M$((_made_30 + _Type__kind)) = _kind_30))
  : $(($M$((_made_30 + _Type__size)) = _size_30))
  : $(($M$((_made_30 + _Type__target)) = _target_30))
  R=$_made_30
}

_pointer_to() { _target_31=$1
  if [ $(($M$((_target_31 + _Type__pointer)))) -eq 0 ]; then
    _new_type $_POINTER $_WORD_SIZE $_target_31
    : $(($M$((_target_31 + _Type__pointer)) = R))
  fi
  R=$(($M$((_target_31 + _Type__pointer))))
}

_size_of() { _type_32=$1
  if [ $(($M$((_type_32 + _Type__size)))) -eq 0 ]; then _fail $_TEXT_the_type_has_no_size; fi
  R=$(($M$((_type_32 + _Type__size))))
}

_add_object() { _used_33=$1 _type_33=$2
  if [ $_used_33 -gt $_MEMORY_LIMIT ]; then _fail $_TEXT_the_variables_are_too_large; fi
  _size_of $_type_33
  R=$(((_used_33 + R + _WORD_SIZE - 1) & -_WORD_SIZE))
}

_declare() { _name_34=$1 _place_34=$2 _offset_34=$3 _type_34=$4
  if [ $(($M$((_name_34 + _Name__place)))) -ne 0 ]; then
    _fail_about $_TEXT_already_declared $(($M$((_name_34 + _Name__spelling))))
  fi
  : $(($M$((_name_34 + _Name__place)) = _place_34))
  : $(($M$((_name_34 + _Name__offset)) = _offset_34))
  : $(($M$((_name_34 + _Name__type)) = _type_34))
  : $(($M$((_name_34 + _Name__declared_before)) = _last_declared))
  _last_declared=$_name_34
}

_forget_names_after() { _last_kept_35=$1
  while [ $_last_declared -ne $_last_kept_35 ]; do
    : $(($M$((_last_declared + _Name__place)) = _UNDECLARED))
    _last_declared=$(($M$((_last_declared + _Name__declared_before))))
  done
}

_parse_array_suffix() { _element_36=$1
  _accept $_CHAR_open_bracket
  if [ $R -eq 0 ]; then R=$_element_36; return; fi
  _parse_constant
  _count_36=$R
  if [ $_count_36 -lt 1 ] || \
      { _size_of $_element_36; [ $_count_36 -gt $((_MEMORY_LIMIT / R)) ]; }; then
    _fail $_TEXT_the_array_size_is_out_of_range
  fi
  _expect $_CHAR_close_bracket
  _new_type $_ARRAY $((_count_36 * $M$((_element_36 + _Type__size)))) $_element_36
}

_parse_struct() {
  _expect_name
  _name_37=$R
  _size_37=0
  if [ $(($M$((_name_37 + _Name__tag)))) -eq 0 ]; then
    _new_type $_STRUCT 0 0
    : $(($M$((_name_37 + _Name__tag)) = R))
  fi
  _accept $_CHAR_open_brace
  if [ $R -eq 0 ]; then R=$(($M$((_name_37 + _Name__tag)))); return; fi
  if [ $(($M$(($M$((_name_37 + _Name__tag)) + _Type__members)))) -ne 0 ]; then
    _fail_about $_TEXT_already_defined_struct $(($M$((_name_37 + _Name__spelling))))
  fi
  while _accept $_CHAR_close_brace; [ $R -eq 0 ]; do
    if [ $_member_count -eq $_MEMBER_LIMIT ]; then _fail $_TEXT_too_many_members; fi
    _member_37=$_members
    _member_37=$((_member_37 + _member_count * _SIZEOF_Member))
    _member_count=$((_member_count + 1))
    : $(($M$((_member_37 + _Member__next)) = $M$(($M$((_name_37 + _Name__tag)) + _Type__members))))
    : $(($M$(($M$((_name_37 + _Name__tag)) + _Type__members)) = _member_37))
    host_descend 9
    set -- $_name_37 $_size_37 $_member_37
    _parse_type
    _name_37=$1 _size_37=$2 _member_37=$3
    host_ascend 9
    : $(($M$((_member_37 + _Member__type)) = R))
    _expect_name
    : $(($M$((_member_37 + _Member__name)) = R))
    _parse_array_suffix $(($M$((_member_37 + _Member__type))))
    : $(($M$((_member_37 + _Member__type)) = R))
    : $(($M$((_member_37 + _Member__offset)) = _size_37))
    _add_object $_size_37 $(($M$((_member_37 + _Member__type))))
    _size_37=$R
    _expect $_CHAR_semicolon
  done
  : $(($M$(($M$((_name_37 + _Name__tag)) + _Type__size)) = _size_37))
  R=$(($M$((_name_37 + _Name__tag))))
}

_parse_enum() {
  _accept $_NAME
  _accept $_CHAR_open_brace
  if [ $R -eq 0 ]; then return; fi
  _value_38=-1
  while _accept $_CHAR_close_brace; [ $R -eq 0 ]; do
    _expect_name
    _name_38=$R
    _accept $_CHAR_equals
    if [ $R -ne 0 ]; then
      _parse_constant
      _value_38=$R
    else
      _value_38=$((_value_38 + 1))
    fi
    _declare $_name_38 $_CONSTANT $_value_38 $_int_type
    if [ $_token -ne $_CHAR_close_brace ]; then _expect $_CHAR_comma; fi
  done
}

_parse_type() {
  _type_39=$_int_type
  _keyword_39=$_token
  if [ $_keyword_39 -lt $_VOID ] || [ $_keyword_39 -gt $_ENUM ]; then
    _fail $_TEXT_expected_a_type_of_the_subset
  fi
  _next_token
  if [ $_keyword_39 -eq $_VOID ]; then
    _type_39=$_void_type
  elif [ $_keyword_39 -eq $_CHAR ]; then
    _type_39=$_char_type
  elif [ $_keyword_39 -eq $_STRUCT ]; then
    _parse_struct
    _type_39=$R
  elif [ $_keyword_39 -eq $_ENUM ]; then
    _parse_enum
  fi
  while _accept $_CHAR_star; [ $R -ne 0 ]; do
    _pointer_to $_type_39
    _type_39=$R
  done
  R=$_type_39
}

#| ---- operand.c ----
_set_operand() { _place_40=$1 _offset_40=$2 _type_40=$3
  _operand_place=$_place_40
  _operand_offset=$_offset_40
  _operand_type=$_type_40
}

_emit_access() { _instruction_41=$1 _reg_41=$2
  _start_41=$((_instruction_41 * _BYTE_VALUES + _reg_41 * _REGISTER_FIELD + _operand_place))
  if [ $_operand_place -eq $_IN_EAX ]; then
    _emit $_start_41
  elif [ $_operand_offset -lt $_LOWEST_BYTE ] || [ $_operand_offset -gt $_HIGHEST_BYTE ]; then
    _emit_with_word $_start_41 $_operand_offset
  else
    _emit $((_start_41 - _WORD_OFFSET + _BYTE_OFFSET))
    _emit $((_operand_offset & _BYTE_MASK))
  fi
}

_load() { _reg_42=$1
  _kind_42=$(($M$((_operand_type + _Type__kind))))
  if [ $_operand_place -eq $_CONSTANT ]; then
    _emit_with_word $((_MOV_CONSTANT + _reg_42)) $_operand_offset
  elif [ $_operand_place -eq $_IN_FLAGS ]; then
    _emit $(((_SET_IF + _operand_offset) * _BYTE_VALUES + _IN_EAX))
    _emit $((_LOAD_UNSIGNED_CHAR * _BYTE_VALUES + _reg_42 * _REGISTER_FIELD + _IN_EAX))
  elif [ $_kind_42 -gt $_CHAR ]; then
    if [ $_operand_place -ne $_IN_EAX ] || [ $_reg_42 -ne $_EAX ]; then
      _emit_access $_LOAD $_reg_42
    fi
  elif [ $_kind_42 -eq $_CHAR ]; then
    _emit_access $_LOAD_CHAR $_reg_42
    _operand_type=$_int_type
  elif [ $_kind_42 -eq $_ARRAY ]; then
    _emit_access $_LEA $_reg_42
    _pointer_to $(($M$((_operand_type + _Type__target))))
    _operand_type=$R
  else
    _fail $_TEXT_void_and_whole_structs_are_not
  fi
}

_require_object() {
  if [ $_operand_place -lt $_GLOBAL ] || [ $_operand_place -eq $_IN_EAX ]; then
    _fail $_TEXT_expected_an_object
  fi
}

_store() {
  if [ $(($M$((_operand_type + _Type__kind)))) -lt $_CHAR ]; then
    _fail $_TEXT_only_a_scalar_can_be_assigned
  fi
  if [ $(($M$((_operand_type + _Type__kind)))) -eq $_CHAR ]; then
    _emit_access $_STORE_BYTE $_EAX
  else
    _emit_access $_STORE $_EAX
  fi
}

_dereference() {
  _load $_EAX
  if [ $(($M$((_operand_type + _Type__target)))) -eq 0 ]; then _fail $_TEXT_expected_a_pointer; fi
  _set_operand $_AT_EAX 0 $(($M$((_operand_type + _Type__target))))
}

_test() {
  _load $_EAX
  _emit $_TEST_EAX
  _set_operand $_IN_FLAGS $_IF_NOT_EQUAL $_int_type
}

_jump_if_false() {
  if [ $_operand_place -ne $_IN_FLAGS ]; then _test; fi
  _jump_forward $((_JUMP_IF + (_operand_offset ^ 1))) 0
}

_apply() { _operator_43=$1 _left_43=$2 _right_43=$3
  if [ $(($M$((_precedence + _operator_43 * _SIZEOF_int)))) -eq $_EQUALITY ] || \
      [ $(($M$((_precedence + _operator_43 * _SIZEOF_int)))) -eq $_ORDER ]; then
    _emit $_CMP_EAX_ECX
    _set_operand $_IN_FLAGS $(($M$((_encoding + _operator_43 * _SIZEOF_int)))) $_int_type
    return
  fi
  _set_operand $_IN_EAX 0 $_left_43
  if [ $(($M$((_right_43 + _Type__target)))) -ne 0 ]; then
    if [ $_operator_43 -ne $_CHAR_minus ]; then _fail $_TEXT_the_pointer_must_be_the_left; fi
    _emit $_SUB_EAX_ECX
    _size_of $(($M$((_right_43 + _Type__target))))
    _emit_with_word $((_MOV_CONSTANT + _ECX)) $R
    _operator_43=$_CHAR_slash
    _operand_type=$_int_type
  elif [ $(($M$((_left_43 + _Type__target)))) -ne 0 ]; then
    _size_of $(($M$((_left_43 + _Type__target))))
    if [ $R -gt 1 ]; then
      _emit_with_word $_IMUL_ECX_BY $(($M$(($M$((_left_43 + _Type__target)) + _Type__size))))
    fi
  fi
  _emit $(($M$((_encoding + _operator_43 * _SIZEOF_int))))
  if [ $_operator_43 -eq $_CHAR_percent ]; then _emit $_MOV_EAX_EDX; fi
}

#| ---- expression.c ----
_parse_value() {
  host_descend 4
  _parse_expression $_CONDITIONAL
  host_ascend 4
  _load $_EAX
}

_emit_call() { _function_44=$1
  if [ $(($M$((_function_44 + _Name__offset)))) -ne 0 ]; then
    _jump_back $_CALL $(($M$((_function_44 + _Name__offset))))
  else
    _jump_forward $_CALL $(($M$((_function_44 + _Name__waiting_calls))))
    : $(($M$((_function_44 + _Name__waiting_calls)) = R))
  fi
}

_parse_call() { _function_45=$1
  _count_45=0
  _expect $_CHAR_open_paren
  while [ $_token -ne $_CHAR_close_paren ]; do
    t1_45=$_count_45
    _count_45=$((_count_45 + 1))
    if [ $t1_45 -ne 0 ]; then _expect $_CHAR_comma; fi
    set -- $_function_45 $_count_45
    _parse_value
    _function_45=$1 _count_45=$2
    _emit $((_PUSH + _EAX))
  done
  if [ $_count_45 -ne $(($M$((_function_45 + _Name__parameter_count)))) ]; then
    _fail_about $_TEXT_wrong_number_of_arguments_for $(($M$((_function_45 + _Name__spelling))))
  fi
  _emit_call $_function_45
  _set_operand $_IN_EAX 0 $(($M$((_function_45 + _Name__type))))
}

_parse_primary() {
  if [ $_token -eq $_NAME ]; then
    _name_46=$_token_name
    _set_operand $(($M$((_name_46 + _Name__place)))) $(($M$((_name_46 + _Name__offset)))) \
        $(($M$((_name_46 + _Name__type))))
    if [ $_operand_place -eq 0 ]; then
      _fail_about $_TEXT_undeclared_or_outside_the_subset $(($M$((_name_46 + _Name__spelling))))
    fi
    if [ $_operand_place -eq $_FUNCTION ]; then
      _next_token
      _parse_call $_name_46
    fi
  elif [ $_token -eq $_NUMBER ]; then
    _set_operand $_CONSTANT $_token_number $_int_type
  elif [ $_token -eq $_STRING ]; then
    _jump_forward $_JMP 0
    _over_46=$R
    t1_46=$((_CODE_ADDRESS + _code_size))
    _pointer_to $_char_type
    _set_operand $_CONSTANT $t1_46 $R
    _at_46=$_token_text
    while [ $_at_46 -le $_text_end ]; do
      host_load_char t2_46 $_at_46
      _emit $t2_46
      _at_46=$((_at_46 + 1))
    done
    _land $_over_46
  else
    _accept $_CHAR_open_paren
    if [ $R -eq 0 ]; then _fail $_TEXT_expected_an_expression_of_the; fi
    _parse_expression $_CONDITIONAL
    _expect $_CHAR_close_paren
    return
  fi
  _next_token
}

_parse_operation() { _operator_47=$1 _lowest_precedence_47=$2
  _load $_EAX
  _left_47=$_operand_type
  _emit $((_PUSH + _EAX))
  _start_47=$_code_size
  set -- $_operator_47 $_left_47 $_start_47
  _parse_expression $_lowest_precedence_47
  _operator_47=$1 _left_47=$2 _start_47=$3
  _is_untouched_47=$((_code_size == _start_47))
  if [ $_is_untouched_47 -ne 0 ]; then _code_size=$((_code_size - 1)); fi
  _load $_ECX
  if [ $_is_untouched_47 -eq 0 ]; then _emit $((_POP + _EAX)); fi
  _apply $_operator_47 $_left_47 $_operand_type
}

_select_member() {
  _member_48=$(($M$((_operand_type + _Type__members))))
  _next_token
  _expect_name
  _name_48=$R
  while [ $_member_48 -ne 0 ]; do
    if [ $(($M$((_member_48 + _Member__name)))) -eq $_name_48 ]; then break; fi
    _member_48=$(($M$((_member_48 + _Member__next))))
  done
  if [ $_member_48 -eq 0 ]; then
    _fail_about $_TEXT_no_such_member $(($M$((_name_48 + _Name__spelling))))
  fi
  _operand_offset=$((_operand_offset + $M$((_member_48 + _Member__offset))))
  _operand_type=$(($M$((_member_48 + _Member__type))))
}

_parse_increment() {
  _step_49=1
  _require_object
  if [ $(($M$((_operand_type + _Type__kind)))) -lt $_INT ]; then
    _fail $_TEXT_only_an_int_or_a_pointer_can_be
  fi
  if [ $(($M$((_operand_type + _Type__target)))) -ne 0 ]; then
    _size_of $(($M$((_operand_type + _Type__target))))
    _step_49=$R
  fi
  if [ $_token -eq $_DECREMENT ]; then _step_49=$((-_step_49<<32>>32)); fi
  _load $_ECX
  _emit_access $_ADD_TO 0
  _emit_word $_step_49
  _emit $_MOV_EAX_ECX
  _operand_place=$_IN_EAX
  _next_token
}

_parse_postfix() {
  host_descend 12
  _parse_primary
  host_ascend 12
  while :; do
    if [ $_token -eq $_ARROW ]; then
      _dereference
      _select_member
    elif [ $_token -eq $_CHAR_open_bracket ]; then
      _next_token
      host_descend 8
      _parse_operation $_CHAR_plus $_CONDITIONAL
      host_ascend 8
      _dereference
      _expect $_CHAR_close_bracket
    elif [ $_token -eq $_CHAR_dot ]; then
      _select_member
    elif [ $_token -eq $_INCREMENT ] || [ $_token -eq $_DECREMENT ]; then
      _parse_increment
    else
      return
    fi
  done
}

_parse_unary() {
  _operator_50=$_token
  if [ $_token -ne $_CHAR_star ] && [ $_token -ne $_CHAR_ampersand ] && \
      [ $_token -ne $_CHAR_exclamation ] && [ $_token -ne $_CHAR_minus ] && \
      [ $_token -ne $_CHAR_tilde ]; then
    host_descend 4
    _parse_postfix
    host_ascend 4
    return
  fi
  _next_token
  host_descend 4
  set -- $_operator_50
  _parse_unary
  _operator_50=$1
  host_ascend 4
  if [ $_operator_50 -eq $_CHAR_star ]; then
    _dereference
  elif [ $_operator_50 -eq $_CHAR_ampersand ]; then
    _require_object
    _emit_access $_LEA $_EAX
    _pointer_to $_operand_type
    _set_operand $_IN_EAX 0 $R
  elif [ $_operator_50 -eq $_CHAR_exclamation ]; then
    _test
    _operand_offset=$_IF_EQUAL
  elif [ $_operator_50 -eq $_CHAR_minus ] && [ $_operand_place -eq $_CONSTANT ]; then
    _operand_offset=$((-_operand_offset<<32>>32))
  else
    _load $_EAX
    if [ $_operator_50 -eq $_CHAR_minus ]; then
      _emit $_NEG_EAX
    else
      _emit $_NOT_EAX
    fi
    _operand_place=$_IN_EAX
  fi
}

_parse_conditional_arms() {
  _jump_if_false
  _otherwise_51=$R
  set -- $_otherwise_51
  _parse_value
  _otherwise_51=$1
  _first_51=$_operand_type
  _jump_forward $_JMP 0
  _done_51=$R
  _land $_otherwise_51
  _expect $_CHAR_colon
  set -- $_first_51 $_done_51
  _parse_value
  _first_51=$1 _done_51=$2
  _land $_done_51
  if [ $(($M$((_first_51 + _Type__target)))) -ne 0 ]; then _operand_type=$_first_51; fi
  _set_operand $_IN_EAX 0 $_operand_type
}

_parse_expression() { _lowest_precedence_52=$1
  host_descend 8
  set -- $_lowest_precedence_52
  _parse_unary
  _lowest_precedence_52=$1
  while [ $(($M$((_precedence + _token * _SIZEOF_int)))) -ge $_lowest_precedence_52 ]; do
    _operator_52=$_token
    _level_52=$(($M$((_precedence + _operator_52 * _SIZEOF_int))))
    _next_token
    if [ $_level_52 -gt $_LOGICAL_AND ]; then
      set -- $_lowest_precedence_52
      _parse_operation $_operator_52 $((_level_52 + 1))
      _lowest_precedence_52=$1
    elif [ $_level_52 -eq $_CONDITIONAL ]; then
      set -- $_lowest_precedence_52
      _parse_conditional_arms
      _lowest_precedence_52=$1
    else
      _test
      _jump_forward $((_JUMP_IF + $M$((_encoding + _operator_52 * _SIZEOF_int)))) 0
      _decided_52=$R
      set -- $_lowest_precedence_52 $_decided_52
      _parse_expression $((_level_52 + 1))
      _lowest_precedence_52=$1 _decided_52=$2
      _test
      _land $_decided_52
    fi
  done
  host_ascend 8
}

_parse_constant() {
  _parse_unary
  _value_53=$_operand_offset
  if [ $_operand_place -ne $_CONSTANT ] || [ $_operand_type -ne $_int_type ]; then
    _fail $_TEXT_expected_a_constant
  fi
  _accept $_CHAR_plus
  if [ $R -ne 0 ]; then
    host_descend 4
    set -- $_value_53
    _parse_constant
    t1_53=$R _value_53=$1
    host_ascend 4
    _value_53=$((_value_53 + t1_53))
  fi
  R=$_value_53
}

_parse_assignment() {
  _operator_54=$((_token - _WITH_EQUALS))
  _place_54=$_operand_place
  _offset_54=$_operand_offset
  _type_54=$_operand_type
  _require_object
  if [ $_place_54 -eq $_AT_EAX ]; then _emit $((_PUSH + _EAX)); fi
  _next_token
  _parse_expression $_CONDITIONAL
  if [ $_operator_54 -gt 0 ]; then
    _load $_ECX
  else
    _load $_EAX
  fi
  if [ $_place_54 -eq $_AT_EAX ]; then
    _emit $((_POP + _EBX))
    _place_54=$_AT_EBX
  fi
  if [ $_operator_54 -gt 0 ]; then
    if [ $(($M$((_precedence + _operator_54 * _SIZEOF_int)))) -lt $_BIT_OR ]; then
      _fail $_TEXT_expected_an_assignment_operator
    fi
    _right_54=$_operand_type
    _set_operand $_place_54 $_offset_54 $_type_54
    _load $_EAX
    _apply $_operator_54 $_type_54 $_right_54
  fi
  _set_operand $_place_54 $_offset_54 $_type_54
  _store
}

_parse_effect() {
  _parse_expression $_CONDITIONAL
  if [ $_token -eq $_CHAR_equals ] || [ $_token -gt $_WITH_EQUALS ]; then _parse_assignment; fi
}

#| ---- statement.c ----
_emit_return() {
  _emit $_LEAVE
  _emit $_RET_AND_DROP
  _emit $((_parameter_count * _WORD_SIZE))
  _emit 0
}

_parse_simple_statement() {
  if [ $_token -ge $_VOID ] && [ $_token -le $_ENUM ]; then
    _parse_type
    _type_55=$R
    _expect_name
    _name_55=$R
    _parse_array_suffix $_type_55
    _type_55=$R
    _add_object $_frame_size $_type_55
    _frame_size=$R
    _declare $_name_55 $_LOCAL $((-_frame_size<<32>>32)) $_type_55
    _set_operand $_LOCAL $((-_frame_size<<32>>32)) $_type_55
    if [ $_token -eq $_CHAR_equals ]; then _parse_assignment; fi
  elif [ $_token -ne $_CHAR_semicolon ]; then
    _parse_effect
  fi
  _expect $_CHAR_semicolon
}

_parse_condition() {
  _expect $_CHAR_open_paren
  _parse_expression $_CONDITIONAL
  _expect $_CHAR_close_paren
  _jump_if_false
}

_parse_if() {
  _parse_condition
  _skip_56=$R
  host_descend 4
  set -- $_skip_56
  _parse_statement
  _skip_56=$1
  _accept $_ELSE
  if [ $R -ne 0 ]; then
    _jump_forward $_JMP 0
    _done_56=$R
    _land $_skip_56
    set -- $_done_56
    _parse_statement
    _done_56=$1
    _skip_56=$_done_56
  fi
  host_ascend 4
  _land $_skip_56
}

_parse_for_header() {
  _expect $_CHAR_open_paren
  _parse_simple_statement
  _condition_57=$_code_size
  _parse_expression $_CONDITIONAL
  _jump_if_false
  _breaks=$R
  _expect $_CHAR_semicolon
  _jump_forward $_JMP 0
  _body_57=$R
  _loop_start=$_code_size
  _parse_effect
  _jump_back $_JMP $_condition_57
  _land $_body_57
  _expect $_CHAR_close_paren
}

_parse_loop() {
  _outer_start_58=$_loop_start
  _outer_breaks_58=$_breaks
  _outer_names_58=$_last_declared
  _loop_start=$_code_size
  _accept $_FOR
  if [ $R -ne 0 ]; then
    _parse_for_header
  else
    _next_token
    _parse_condition
    _breaks=$R
  fi
  set -- $_outer_start_58 $_outer_breaks_58 $_outer_names_58
  _parse_statement
  _outer_start_58=$1 _outer_breaks_58=$2 _outer_names_58=$3
  _jump_back $_JMP $_loop_start
  _land $_breaks
  _loop_start=$_outer_start_58
  _breaks=$_outer_breaks_58
  _forget_names_after $_outer_names_58
}

_parse_block() {
  _outer_names_59=$_last_declared
  _expect $_CHAR_open_brace
  while [ $_token -ne $_CHAR_close_brace ]; do
    set -- $_outer_names_59
    _parse_statement
    _outer_names_59=$1
  done
  _forget_names_after $_outer_names_59
  _next_token
}

_parse_statement() {
  host_descend 8
  if [ $_token -eq $_CHAR_open_brace ]; then
    _parse_block
  elif [ $_token -lt $_BREAK ] || [ $_token -gt $_WHILE ]; then
    _parse_simple_statement
  elif _accept $_IF; [ $R -ne 0 ]; then
    _parse_if
  elif _accept $_RETURN; [ $R -ne 0 ]; then
    if [ $_token -ne $_CHAR_semicolon ]; then _parse_value; fi
    _emit_return
    _expect $_CHAR_semicolon
  elif [ $_token -eq $_WHILE ] || [ $_token -eq $_FOR ]; then
    _parse_loop
  else
    if [ $_loop_start -eq 0 ] || [ $_token -eq $_ELSE ]; then
      _fail_about $_TEXT_misplaced $(($M$((_token_name + _Name__spelling))))
    fi
    if [ $_token -eq $_BREAK ]; then
      _jump_forward $_JMP $_breaks
      _breaks=$R
    else
      _jump_back $_JMP $_loop_start
    fi
    _next_token
    _expect $_CHAR_semicolon
  fi
  host_ascend 8
}

#| ---- program.c ----
_parse_parameters() {
  _outer_names_60=$_last_declared
  _parse_type
  _type_60=$R
  _parameter_count=0
  while [ $_type_60 -ne $_void_type ]; do
    _expect_name
    _declare $R $_LOCAL 0 $_type_60
    if [ $_parameter_count -eq $_PARAMETER_LIMIT ]; then _fail $_TEXT_too_many_parameters; fi
    _parameter_count=$((_parameter_count + 1))
    _accept $_CHAR_comma
    if [ $R -eq 0 ]; then break; fi
    _parse_type
    _type_60=$R
  done
  _expect $_CHAR_close_paren
  _offset_60=$((_WORD_SIZE + _WORD_SIZE))
  _name_60=$_last_declared
  while [ $_name_60 -ne $_outer_names_60 ]; do
    if [ $(($M$((_name_60 + _Name__place)))) -ne $_LOCAL ]; then
      _fail $_TEXT_an_enum_is_defined_among_the
    fi
    : $(($M$((_name_60 + _Name__offset)) = _offset_60))
    _offset_60=$((_offset_60 + _WORD_SIZE))
    _name_60=$(($M$((_name_60 + _Name__declared_before))))
  done
}

_parse_function() { _function_61=$1 _result_61=$2
  _is_new_61=$(($M$((_function_61 + _Name__place)) != _FUNCTION))
  if [ $(($M$((_result_61 + _Type__kind)))) -eq $_CHAR ] || \
      [ $(($M$((_result_61 + _Type__kind)))) -eq $_STRUCT ]; then
    _fail $_TEXT_the_result_must_be_void_int_or_a
  fi
  if [ $_is_new_61 -ne 0 ]; then _declare $_function_61 $_FUNCTION 0 $_result_61; fi
  : $(($M$((_function_61 + _Name__type)) = _result_61))
  _parse_parameters
  if [ $_is_new_61 -eq 0 ] && \
      [ $_parameter_count -ne $(($M$((_function_61 + _Name__parameter_count)))) ]; then
    _fail_about $_TEXT_declared_with_other_parameters $(($M$((_function_61 + _Name__spelling))))
  fi
  : $(($M$((_function_61 + _Name__parameter_count)) = _parameter_count))
  _accept $_CHAR_semicolon
  if [ $R -ne 0 ]; then return; fi
  if [ $(($M$((_function_61 + _Name__offset)))) -ne 0 ]; then
    _fail_about $_TEXT_already_defined $(($M$((_function_61 + _Name__spelling))))
  fi
  : $(($M$((_function_61 + _Name__offset)) = _code_size))
  _land $(($M$((_function_61 + _Name__waiting_calls))))
  : $(($M$((_function_61 + _Name__waiting_calls)) = 0))
  _emit $_ENTER_FRAME
  _emit_with_word $_SUB_ESP 0
  _frame_size_word_61=$((_code + _code_size - _WORD_SIZE))
  _frame_size=0
  _parse_block
  _store_word $_frame_size_word_61 $_frame_size
  _emit $_ZERO_EAX
  _emit_return
}

_parse_declaration() {
  _parse_type
  _type_62=$R
  _accept $_CHAR_semicolon
  if [ $R -ne 0 ]; then return; fi
  _expect_name
  _name_62=$R
  _accept $_CHAR_open_paren
  if [ $R -ne 0 ]; then
    _outer_names_62=$_name_62
    if [ $(($M$((_name_62 + _Name__place)))) -ne 0 ]; then _outer_names_62=$_last_declared; fi
    _parse_function $_name_62 $_type_62
    _forget_names_after $_outer_names_62
  else
    _parse_array_suffix $_type_62
    _type_62=$R
    _declare $_name_62 $_GLOBAL $((_DATA_ADDRESS + _globals_size)) $_type_62
    _add_object $_globals_size $_type_62
    _globals_size=$R
    _expect $_CHAR_semicolon
  fi
}

_parse_file() { _path_63=$1
  _outer_character_63=$_character
  _enter_file $_path_63
  _next_token
  while [ $_token -ne $_END_OF_FILE ]; do
    _tokens_left=$_DECLARATION_TOKEN_LIMIT
    _accept $_CHAR_hash
    if [ $R -ne 0 ]; then
      _expect_name
      _directive_63=$R
      _same_text $(($M$((_directive_63 + _Name__spelling)))) $_TEXT_include
      if [ $R -eq 0 ] || [ $_token -ne $_STRING ]; then
        _fail $_TEXT_the_only_directive_is_include_file
      fi
      host_descend 4
      set -- $_outer_character_63
      _parse_file $_token_text
      _outer_character_63=$1
      host_ascend 4
      _next_token
    else
      _parse_declaration
    fi
  done
  _leave_file
  _character=$_outer_character_63
}

_name_for() { _spelling_and_space_64=$1
  _read_from $_spelling_and_space_64
  _read_name
  R=$_token_name
}

_define_system_call() { _spelling_and_space_65=$1 _number_65=$2 _count_65=$3
  _name_for $_spelling_and_space_65
  _name_65=$R
  _declare $_name_65 $_FUNCTION $_code_size $_int_type
  : $(($M$((_name_65 + _Name__parameter_count)) = _count_65))
  _emit $((_POP + _ESI))
  if [ $_count_65 -gt 1 ]; then _emit $(((_POP + _EDX) * _BYTE_VALUES + _POP + _ECX)); fi
  _emit $((_POP + _EBX))
  _emit_with_word $((_MOV_CONSTANT + _EAX)) $_number_65
  _emit $_SYSTEM_CALL
  _emit $((_PUSH + _ESI))
  _emit $_RET
}

_emit_start() { _entry_66=$1
  _code_size=$_HEADERS_SIZE
  _emit $((_POP + _EAX))
  _emit $_MOV_ECX_ESP
  _emit $((_PUSH + _EAX))
  _emit $((_PUSH + _ECX))
  _emit_call $_entry_66
  _emit $((_PUSH + _EAX))
  _emit $((_PUSH + _EAX))
  _define_system_call $_TEXT_exit $_SYS_EXIT 1
  _define_system_call $_TEXT_read $_SYS_READ $_TRANSFER_PARAMETERS
  _define_system_call $_TEXT_write $_SYS_WRITE $_TRANSFER_PARAMETERS
  _define_system_call $_TEXT_open $_SYS_OPEN $_OPEN_PARAMETERS
  _define_system_call $_TEXT_close $_SYS_CLOSE 1
}

_main() { _argc_67=$1 _argv_67=$2
  _is_usage_right_67=$((_argc_67 == _ARGUMENT_COUNT))
  if [ $_is_usage_right_67 -ne 0 ]; then
    _same_text $(($M$((_argv_67 + _OPTION_ARGUMENT * _SIZEOF_pointer)))) $_TEXT_o
    _is_usage_right_67=$R
  fi
  if [ $_is_usage_right_67 -eq 0 ]; then
    _print $_TEXT_usage_germ_min_FILE_o_OUT
    R=$_WRONG_USAGE; return
  fi
  _source_path=$(($M$((_argv_67 + _SOURCE_ARGUMENT * _SIZEOF_pointer))))
  _output_path=$(($M$((_argv_67 + _OUTPUT_ARGUMENT * _SIZEOF_pointer))))
  _new_type $_VOID 0 0
  _void_type=$R
  _new_type $_CHAR 1 0
  _char_type=$R
  _new_type $_INT $_WORD_SIZE 0
  _int_type=$R
  _start_lexer
  _define_operators
  _name_for $_TEXT_main
  _entry_67=$R
  _emit_start $_entry_67
  _parse_file $_source_path
  _source_path=$(($M$((_argv_67 + _SOURCE_ARGUMENT * _SIZEOF_pointer))))
  _i_67=0
  while [ $_i_67 -lt $_name_count ]; do
    if [ $(($M$((_names + _i_67 * _SIZEOF_Name + _Name__waiting_calls)))) -ne 0 ]; then
      _fail_about $_TEXT_never_defined $(($M$((_names + _i_67 * _SIZEOF_Name + _Name__spelling))))
    fi
    _i_67=$((_i_67 + 1))
  done
  if [ $(($M$((_entry_67 + _Name__parameter_count)))) -ne 0 ] && \
      [ $(($M$((_entry_67 + _Name__parameter_count)))) -ne $_MAIN_PARAMETERS ]; then
    _fail $_TEXT_main_takes_two_parameters_or_none
  fi
  _write_executable 0 $_globals_size
  R=0
}

#| ---- start.c ----
__start() {
  host_call system_argument_count
  _count_68=$R
  _next_68=$_FREE_MEMORY
  _i_68=1
  while [ $_i_68 -lt $_count_68 ] && [ $_i_68 -lt $_ARGUMENT_COUNT ]; do
    : $(($M$((_arguments + _i_68 * _SIZEOF_pointer)) = _next_68))
    host_call system_store_argument $_i_68 $_next_68
    _next_68=$R
    _i_68=$((_i_68 + 1))
  done
  _main $_count_68 $_arguments
  host_call system_exit $R
}

#| ---- the tables ----
_define_constants() {
  {
    _CHAR_newline=10
    _CHAR_space=32
    _CHAR_exclamation=33
    _CHAR_double_quote=34
    _CHAR_hash=35
    _CHAR_percent=37
    _CHAR_ampersand=38
    _CHAR_quote=39
    _CHAR_open_paren=40
    _CHAR_close_paren=41
    _CHAR_star=42
    _CHAR_plus=43
    _CHAR_comma=44
    _CHAR_minus=45
    _CHAR_dot=46
    _CHAR_slash=47
    _CHAR_0=48
    _CHAR_9=57
    _CHAR_colon=58
    _CHAR_semicolon=59
    _CHAR_less=60
    _CHAR_equals=61
    _CHAR_greater=62
    _CHAR_question=63
    _CHAR_A=65
    _CHAR_open_bracket=91
    _CHAR_backslash=92
    _CHAR_close_bracket=93
    _CHAR_caret=94
    _CHAR_underscore=95
    _CHAR_a=97
    _CHAR_n=110
    _CHAR_x=120
    _CHAR_z=122
    _CHAR_open_brace=123
    _CHAR_bar=124
    _CHAR_close_brace=125
    _CHAR_tilde=126
    _SIZEOF_pointer=4
    _SIZEOF_int=4
    _Source__file=0
    _Source__line=4
    _Source__cursor=8
    _Source__chunk_end=12
    _Source__chunk=16
    _Source__path=272
    _SIZEOF_Source=4368
    _Bucket__first=0
    _SIZEOF_Bucket=4
    _Name__spelling=0
    _Name__same_bucket=4
    _Name__token=8
    _Name__tag=12
    _Name__place=16
    _Name__offset=20
    _Name__type=24
    _Name__declared_before=28
    _Name__parameter_count=32
    _Name__waiting_calls=36
    _SIZEOF_Name=40
    _Type__kind=0
    _Type__size=4
    _Type__target=8
    _Type__pointer=12
    _Type__members=16
    _SIZEOF_Type=20
    _Member__name=0
    _Member__type=4
    _Member__offset=8
    _Member__next=12
    _SIZEOF_Member=16
    _CODE_LIMIT=$((0xf0000))
    _SYS_EXIT=1
    _SYS_READ=3
    _SYS_WRITE=4
    _SYS_OPEN=5
    _SYS_CLOSE=6
    _STANDARD_ERROR=2
    _WRONG_INPUT=1
    _WRONG_USAGE=2
    _READ_ONLY=0
    _CREATE_OR_REPLACE=$(((1 * 8 + 1) * 8 * 8 + 1))
    _EXECUTABLE_MODE=$(((7 * 8 + 5) * 8 + 5))
    _OCTAL=8
    _DECIMAL=10
    _HEXADECIMAL=16
    _BYTE_BITS=8
    _BYTE_MASK=$((0xff))
    _BYTE_VALUES=$((0x100))
    _WORD_SIZE=4
    _LOWEST_BYTE=-128
    _HIGHEST_BYTE=127
    _LONGEST_INSTRUCTION=15
    _ADD_EAX_ECX=$((0x01c8))
    _AND_EAX_ECX=$((0x21c8))
    _CALL=$((0xe8))
    _CMP_EAX_ECX=$((0x39c8))
    _ENTER_FRAME=$((0x5589e5))
    _IDIV_ECX=$((0x99f7f9))
    _IMUL_EAX_ECX=$((0x0fafc1))
    _JMP=$((0xe9))
    _JUMP_IF=$((0x0f80))
    _LEA=$((0x8d))
    _LEAVE=$((0xc9))
    _LOAD=$((0x8b))
    _LOAD_CHAR=$((0x0fbe))
    _LOAD_UNSIGNED_CHAR=$((0x0fb6))
    _MOV_CONSTANT=$((0xb8))
    _MOV_EAX_ECX=$((0x89c8))
    _MOV_EAX_EDX=$((0x89d0))
    _NEG_EAX=$((0xf7d8))
    _NOT_EAX=$((0xf7d0))
    _OR_EAX_ECX=$((0x09c8))
    _POP=$((0x58))
    _PUSH=$((0x50))
    _RET=$((0xc3))
    _SAR_EAX_CL=$((0xd3f8))
    _SET_IF=$((0x0f90))
    _SHL_EAX_CL=$((0xd3e0))
    _STORE=$((0x89))
    _STORE_BYTE=$((0x88))
    _SUB_EAX_ECX=$((0x29c8))
    _SUB_ESP=$((0x81ec))
    _SYSTEM_CALL=$((0xcd80))
    _TEST_EAX=$((0x85c0))
    _XOR_EAX_ECX=$((0x31c8))
    _ZERO_EAX=$((0x31c0))
    _EAX=0
    _ECX=1
    _EDX=2
    _EBX=3
    _EBP=5
    _ESI=6
    _BYTE_OFFSET=$((0x40))
    _WORD_OFFSET=$((0x80))
    _TWO_REGISTERS=$((0xc0))
    _REGISTER_FIELD=8
    _ABSOLUTE=5
    _IF_EQUAL=4
    _IF_NOT_EQUAL=5
    _IF_LESS=12
    _IF_GREATER_EQUAL=13
    _IF_LESS_EQUAL=14
    _IF_GREATER=15
    _CODE_ADDRESS=$((0x8048000))
    _DATA_ADDRESS=$((0x9000000))
    _MEMORY_LIMIT=$((0x20000000))
    _FILE_HEADER_SIZE=52
    _SEGMENT_HEADER_SIZE=32
    _SEGMENT_COUNT=3
    _HEADERS_SIZE=148
    _ELF_MAGIC=$((0x464c457f))
    _LITTLE_ENDIAN_32_BITS=$((0x10101))
    _ELF_VERSION=1
    _EXECUTABLE_FILE=2
    _MACHINE_I386=3
    _UPPER_HALF=$((0x10000))
    _LOADED=1
    _STACK_ACCESS=$((0x6474e551))
    _READ_EXECUTE=5
    _READ_WRITE=6
    _PAGE_SIZE=4096
    _DOUBLED=256
    _WITH_EQUALS=512
    _END_OF_FILE=256
    _NAME=257
    _NUMBER=258
    _STRING=259
    _ARROW=260
    _AND_AND=$((_DOUBLED + _CHAR_ampersand))
    _OR_OR=$((_DOUBLED + _CHAR_bar))
    _INCREMENT=$((_DOUBLED + _CHAR_plus))
    _DECREMENT=$((_DOUBLED + _CHAR_minus))
    _SHIFT_LEFT=$((_DOUBLED + _CHAR_less))
    _SHIFT_RIGHT=$((_DOUBLED + _CHAR_greater))
    _FIRST_KEYWORD=384
    _EQUAL=$((_WITH_EQUALS + _CHAR_equals))
    _NOT_EQUAL=$((_WITH_EQUALS + _CHAR_exclamation))
    _LESS_EQUAL=$((_WITH_EQUALS + _CHAR_less))
    _GREATER_EQUAL=$((_WITH_EQUALS + _CHAR_greater))
    _TOKEN_LIMIT=1024
    _CONDITIONAL=1
    _LOGICAL_OR=2
    _LOGICAL_AND=3
    _BIT_OR=4
    _BIT_XOR=5
    _BIT_AND=6
    _EQUALITY=7
    _ORDER=8
    _SHIFT=9
    _SUM=10
    _PRODUCT=11
    _INCLUDE_LIMIT=8
    _CHUNK_SIZE=256
    _PATH_LIMIT=4096
    _NAME_LIMIT=4096
    _TEXT_LIMIT=65536
    _BUCKETS=512
    _HASH_FACTOR=5
    _MARK_START=$((0xef))
  }
  {
    _MARK_MIDDLE=$((0xbb))
    _MARK_END=$((0xbf))
    _LARGEST_INT=$((0x7fffffff))
    _BREAK=$_FIRST_KEYWORD
    _ELSE=386
    _FOR=387
    _IF=388
    _RETURN=389
    _WHILE=390
    _VOID=391
    _STRUCT=392
    _CHAR=393
    _INT=394
    _ENUM=395
    _TYPE_LIMIT=1024
    _MEMBER_LIMIT=1024
    _ARRAY=1
    _POINTER=$((_ENUM + 1))
    _UNDECLARED=0
    _FUNCTION=1
    _CONSTANT=2
    _IN_FLAGS=3
    _GLOBAL=$_ABSOLUTE
    _AT_EAX=$((_WORD_OFFSET + _EAX))
    _AT_EBX=$((_WORD_OFFSET + _EBX))
    _LOCAL=$((_WORD_OFFSET + _EBP))
    _IN_EAX=$((_TWO_REGISTERS + _EAX))
    _ADD_TO=$((0x81))
    _IMUL_ECX_BY=$((0x69c9))
    _RET_AND_DROP=$((0xc2))
    _DECLARATION_TOKEN_LIMIT=10000
    _PARAMETER_LIMIT=63
    _MAIN_PARAMETERS=2
    _TRANSFER_PARAMETERS=3
    _OPEN_PARAMETERS=3
    _MOV_ECX_ESP=$((0x89e1))
    _SOURCE_ARGUMENT=1
    _OPTION_ARGUMENT=2
    _OUTPUT_ARGUMENT=3
    _ARGUMENT_COUNT=4
    _FREE_MEMORY=$((0x78000000))
  }
}

_set_globals() {
  _output_path=0
  _source_path=0
  _line=0
  _code_size=0
  _source=0
  _include_depth=0
  _cursor=0
  _chunk_end=0
  _character=0
  _token=0
  _token_number=0
  _token_name=0
  _token_text=0
  _text_end=0
  _tokens_left=0
  _name_count=0
  _type_count=0
  _member_count=0
  _void_type=0
  _char_type=0
  _int_type=0
  _last_declared=0
  _operand_place=0
  _operand_offset=0
  _operand_type=0
  _frame_size=0
  _parameter_count=0
  _loop_start=0
  _breaks=0
  _globals_size=0
}

_lay_out_memory() {
  host_place_text _TEXT_0123456789 '0123456789'
  host_place_text _TEXT_colon ':'
  host_place_text _TEXT_error ': error: '
  host_place_text _TEXT_newline '\n'
  host_place_text _TEXT_empty ''
  host_place_text _TEXT_the_output_is_named_like_a_source 'the output is named like a source'
  host_place_text _TEXT_the_program_is_too_large 'the program is too large'
  host_place_text _TEXT_cannot_write 'cannot write '
  host_place_text _TEXT_cannot_read_the_file 'cannot read the file'
  host_place_text _TEXT_includes_nest_too_deeply 'includes nest too deeply'
  host_place_text _TEXT_the_path_is_too_long 'the path is too long'
  host_place_text _TEXT_cannot_open 'cannot open '
  host_place_text _TEXT_broken_byte_order_mark 'broken byte order mark'
  host_place_text _TEXT_too_much_text_in_names 'too much text in names'
  host_place_text _TEXT_too_many_names 'too many names'
  host_place_text _TEXT_the_number_is_not_a_plain_int 'the number is not a plain int'
  host_place_text _TEXT_a_literal_holds_only_printable 'a literal holds only printable ASCII'
  host_place_text _TEXT_this_escape_is_outside_the_subset 'this escape is outside the subset'
  host_place_text _TEXT_a_line_splice_could_end_this 'a line splice could end this comment'
  host_place_text _TEXT_unterminated_comment 'unterminated comment'
  host_place_text _TEXT_the_declaration_is_too_long 'the declaration is too long'
  host_place_text _TEXT_expected_one_character_between 'expected one character between quotes'
  host_place_text _TEXT_the_string_is_too_long 'the string is too long'
  host_place_text _TEXT_expected 'expected '
  host_place_text _TEXT_expected_a_name 'expected a name'
  host_place_text _TEXT_break_continue_else_for_if_return \
      'break continue else for if return while void struct char int enum '
  host_place_text _TEXT_too_many_types 'too many types'
  host_place_text _TEXT_the_type_has_no_size 'the type has no size'
  host_place_text _TEXT_the_variables_are_too_large 'the variables are too large'
  host_place_text _TEXT_already_declared 'already declared: '
  host_place_text _TEXT_the_array_size_is_out_of_range 'the array size is out of range'
  host_place_text _TEXT_already_defined_struct 'already defined: struct '
  host_place_text _TEXT_too_many_members 'too many members'
  host_place_text _TEXT_expected_a_type_of_the_subset 'expected a type of the subset'
  host_place_text _TEXT_void_and_whole_structs_are_not 'void and whole structs are not values'
  host_place_text _TEXT_expected_an_object 'expected an object'
  host_place_text _TEXT_only_a_scalar_can_be_assigned 'only a scalar can be assigned'
  host_place_text _TEXT_expected_a_pointer 'expected a pointer'
  host_place_text _TEXT_the_pointer_must_be_the_left 'the pointer must be the left operand'
  host_place_text _TEXT_wrong_number_of_arguments_for 'wrong number of arguments for '
  host_place_text _TEXT_undeclared_or_outside_the_subset 'undeclared, or outside the subset: '
  host_place_text _TEXT_expected_an_expression_of_the 'expected an expression of the subset'
  host_place_text _TEXT_no_such_member 'no such member: '
  host_place_text _TEXT_only_an_int_or_a_pointer_can_be 'only an int or a pointer can be stepped'
  host_place_text _TEXT_expected_a_constant 'expected a constant'
  host_place_text _TEXT_expected_an_assignment_operator 'expected an assignment operator'
  host_place_text _TEXT_misplaced 'misplaced '
  host_place_text _TEXT_too_many_parameters 'too many parameters'
  host_place_text _TEXT_an_enum_is_defined_among_the 'an enum is defined among the parameters'
  host_place_text _TEXT_the_result_must_be_void_int_or_a 'the result must be void, int or a pointer'
  host_place_text _TEXT_declared_with_other_parameters 'declared with other parameters: '
  host_place_text _TEXT_already_defined 'already defined: '
  host_place_text _TEXT_include 'include'
  host_place_text _TEXT_the_only_directive_is_include_file 'the only directive is #include "file"'
  host_place_text _TEXT_exit 'exit '
  host_place_text _TEXT_read 'read '
  host_place_text _TEXT_write 'write '
  host_place_text _TEXT_open 'open '
  host_place_text _TEXT_close 'close '
  host_place_text _TEXT_o '-o'
  host_place_text _TEXT_usage_germ_min_FILE_o_OUT 'usage: germ-min FILE -o OUT\n'
  host_place_text _TEXT_main 'main '
  host_place_text _TEXT_never_defined 'never defined: '
  host_place_text _TEXT_main_takes_two_parameters_or_none 'main takes two parameters or none'
  host_place _arguments $((_ARGUMENT_COUNT * _SIZEOF_pointer))
  host_place _digit_rank $(((_END_OF_FILE + 1) * _SIZEOF_int))
  host_place _buckets $((_BUCKETS * _SIZEOF_Bucket))
  host_place _precedence $((_TOKEN_LIMIT * _SIZEOF_int))
  host_place _encoding $((_TOKEN_LIMIT * _SIZEOF_int))
  host_place _members $((_MEMBER_LIMIT * _SIZEOF_Member))
  host_place _types $((_TYPE_LIMIT * _SIZEOF_Type))
  host_place _sources $(((_INCLUDE_LIMIT + 1) * _SIZEOF_Source))
  host_place _texts $_TEXT_LIMIT
  host_place _names $((_NAME_LIMIT * _SIZEOF_Name))
  host_place _code $((_CODE_LIMIT + _LONGEST_INSTRUCTION))
}

_run_program() {
  _define_constants
  _set_globals
  _lay_out_memory
  __start
}

# ---- runtime ----
# zsh must act as sh, and yash must leave the mode in which it wants its builtins on PATH.
[ -z "${ZSH_VERSION-}" ] || emulate sh 2>/dev/null || :
case ${YASH_VERSION+y} in y) (set +o posixlycorrect) 2>/dev/null && set +o posixlycorrect ;; esac

LC_ALL=C # a character is a byte

set -f +aeu # no file name patterns, no exports, no stop at a failure or an unset variable

trap : EXIT # or else mksh leaves only the function in which it divides by zero

# The word at address N is the variable mN, and a lone byte is bN. None may be inherited.
M=m B=b IFS=' ='
for m in $(export -p); do
  case $m in
    ?*[!0-9]*) ;;
    [mb]?*) unset $m ;;
  esac
done

# Words are not split, and these are not inherited. m takes unwanted results.
IFS= m=0 DEPTH=0 R=0
# The budget for recursion: what fits in the stack of most shells, of ksh93 and mksh (which
# read 010 as ten), and of zsh.
DEPTH=$((010 == 8 ? 3760 : 2000))
command -v zmodload >/dev/null && DEPTH=1040

put() { printf %b "$1"; } # prints text that has escapes; mksh has only print built in
PATH=/dev/null printf '' 2>/dev/null || put() { print -n -- "$1"; }
{ PATH=/dev/null printf '' || PATH=/dev/null print -n ''; } 2>/dev/null ||
  { echo 'this script needs printf or print built in' >&2; exit 134; } # as after SIGABRT

host_fail() { # MESSAGE
  put "$1\\n" >&2
  exit 134 # as after SIGABRT
}

# Flips the bits in which the byte differs from VALUE. It lies in the word at ADDRESS & -4, above
# ADDRESS % 4 other bytes of 8 bits. Shifting by 32 more, and back, keeps that word signed.
store8() { # ADDRESS VALUE
  m=$(($M$(($1 & -4)) ^= (($M$(($1 & -4)) >> $1 % 4 * 8 ^ $2) & 255) << $1 % 4 * 8 + 32 >> 32))
}

# The bytes from 1 to 255, in order, from their three octal digits. yash keeps only the ASCII ones.
bytes='' byte=0
while [ $((byte += 1)) -le 255 ]; do
  bytes=$bytes\\0$((byte / 64))$((byte / 8 % 8))$((byte % 8))
done
bytes=$(put "$bytes")

# Moves the first character of $piece to $byte, as a code. A piece ends in an extra "<>", without
# which ksh93 finds no suffix in a run of equal characters.
next_byte() {
  rest=${piece#?}
  byte=${bytes%%"${piece%%"$rest"}"*}
  piece=$rest byte=$((${#byte} + 1))
}

# The same for an escape.
next_escape() {
  case $piece in
    '\t'*) byte=9 piece=${piece#??} ;;
    '\n'*) byte=10 piece=${piece#??} ;;
    '\\'*) byte=92 piece=${piece#??} ;;
    *) # \0 and three octal digits, which are read as decimal after a 1
      piece=${piece#??}
      byte=1${piece%%"${piece#???}"}
      byte=$((byte / 100 % 10 * 64 + byte / 10 % 10 * 8 + byte % 10)) piece=${piece#???}
      ;;
  esac
}

# Stores text that has escapes, and leaves $at just past it.
host_store_text() { # ADDRESS TEXT [STORE]
  at=$1 piece="$2<>"
  while :; do
    case $piece in
      '<>') return ;;
      \\*) next_escape ;;
      *) next_byte ;;
    esac
    ${3:-store8} $at $byte
    at=$((at + 1))
  done
}

# Runs a function from a host file in the shell's usual state, and wraps its result.
host_call() { # FUNCTION ARGUMENT...
  R=0
  set +f
  unset IFS
  "$@"
  set -f
  IFS='' R=$(((R + 0) << 32 >> 32))
}

# A word holds 4 bytes of 8 bits, from the lowest up. 0x80 is the sign bit of a char.
host_load_char() { # VARIABLE ADDRESS
  : $(($1 = ($M$(($2 & -4)) >> ($2 & 3) * 8 & 0xff ^ 0x80) - 0x80))
}

# Read as unsigned, a negative word is above every other.
host_unsigned_less() { # VARIABLE A B
  : $(($1 = ($2 < 0) == ($3 < 0) ? $2 < $3 : $3 < 0))
}

next_address=1000 # null plus a small offset is no object's address

host_skip() { # BYTES
  next_address=$((next_address + $1))
}

# Gives an object the next whole words: its size is rounded up to a multiple of 4.
host_place() { # VARIABLE SIZE
  : $(($1 = next_address))
  host_skip $(($2 + 3 & -4))
}

host_place_text() { # VARIABLE TEXT
  host_store_text $next_address "$2"
  host_place $1 $((at + 1 - next_address))
}

host_descend() { # COST
  DEPTH=$((DEPTH - $1))
  [ $DEPTH -ge 0 ] || host_fail 'recursion too deep: compile with --frames-in-memory'
}

host_ascend() { # COST
  DEPTH=$((DEPTH + $1))
}

# ---- system.sh: germ's system calls, written by hand ----
# Outside commands: od (only in yash)
#
# A source is read whole when it is opened. It is kept in numbered pieces, each a list of byte codes
# in decimal, and an empty piece ends it. Its descriptor is the number of its first piece.
# This file uses put, bytes, next_byte, store8 and host_load_char from the rest of the runtime.

FAILURE=-1
OUTPUT_FILE=1 # the descriptor of the one file that is written
ERROR_FILE=2
piece_count=$ERROR_FILE # so that no source gets either descriptor

# Text is cut after this pattern, since a long string is slow to take apart. No piece is longer
# than the chunk that germ asks for.
PIECE_PATTERN='????????????????????????????????????????????????????????????????'
ESCAPES_AT_ONCE=200
NEWLINE='
'

unset TMOUT # or `read` gives up on a slow pipe

# Lists the codes of its input in decimal, 16 to a line, with no addresses.
list_codes() {
  PATH=/usr/bin:/bin:$PATH od -A n -v -t u1
}

# Only yash cannot hold all 255 bytes in a string. Without od it can still read ASCII.
uses_od=false
if [ ${#bytes} -lt 255 ] && list_codes </dev/null >/dev/null 2>&1; then
  uses_od=true
fi

add_piece() { # CODES
  piece_count=$((piece_count + 1))
  eval "piece$piece_count=\$1"
}

# Sets `codes` to those of the bytes in TEXT.
find_codes() { # TEXT
  codes=
  piece="$1<>"
  while [ "$piece" != "<>" ]; do
    next_byte
    codes="$codes $byte"
  done
}

add_text() { # TEXT
  text=$1
  while [ -n "$text" ]; do
    case $text in
      $PIECE_PATTERN*) later_text=${text#$PIECE_PATTERN} ;;
      *) later_text= ;;
    esac
    find_codes "${text%%"$later_text"}"
    add_piece "$codes"
    text=$later_text
  done
}

# Adds the pieces of standard input.
add_input() {
  if $uses_od; then
    listing=$(list_codes) || return
    IFS=$NEWLINE
    for codes in $listing; do
      add_piece "$codes"
    done
    unset IFS
  else
    while IFS='' read -r line; do
      add_text "$line$NEWLINE"
    done
    add_text "$line" # a last line without a newline
  fi
  add_piece ''
}

# Leaves `at` just past the last byte.
store_codes() { # ADDRESS CODES
  at=$1
  for byte in $2; do
    store8 "$at" "$byte"
    at=$((at + 1))
  done
}

# Sets `escapes` to the bytes from START up to END, each as \0 and three octal digits for `put`.
find_escapes() { # START END
  at=$1
  escapes=
  while [ "$at" -lt "$2" ]; do
    host_load_char byte "$at"
    escapes=$escapes\\0$((byte >> 6 & 3))$((byte >> 3 & 7))$((byte & 7))
    at=$((at + 1))
  done
}

# Prints to descriptor 3.
put_memory() { # START END
  at=$1
  while [ "$at" -lt "$2" ]; do
    find_escapes "$at" $((at + ESCAPES_AT_ONCE < $2 ? at + ESCAPES_AT_ONCE : $2))
    put "$escapes" >&3 || return
  done
}

# Sets `file_name` to the C string at ADDRESS.
find_file_name() { # ADDRESS
  end=$1
  while host_load_char byte "$end" && [ "$byte" -ne 0 ]; do
    end=$((end + 1))
  done
  find_escapes "$1" "$end"
  file_name=$(put "$escapes.") # the dot keeps final newlines
  file_name=${file_name%.}
  # Some shells take names such as /dev/tcp/... for something other than a file.
  case $file_name in
    /*) file_name=/.$file_name ;;
    *) file_name=./$file_name ;;
  esac
}

# FLAGS is 0 to read, and otherwise creates or empties the file. A shell cannot set its mode.
system_open() { # PATH FLAGS MODE
  find_file_name "$1"
  R=$FAILURE
  if [ "$2" -eq 0 ]; then
    file=$((piece_count + 1))
    eval "next_piece$file=$file"
    if [ -r "$file_name" ] && [ ! -d "$file_name" ] && add_input <"$file_name"; then
      R=$file
    fi
  elif [ -p "$file_name" ] || { true >|"$file_name"; } 2>/dev/null; then # a pipe is opened once
    output_name=$file_name
    R=$OUTPUT_FILE
  fi
}

# Delivers the next piece.
system_read() { # FILE ADDRESS COUNT
  eval "number=\$next_piece$1"
  eval "codes=\$piece$number"
  if [ -n "$codes" ]; then
    eval "next_piece$1=$((number + 1))"
  fi
  store_codes "$2" "$codes"
  R=$((at - $2))
}

system_write() { # FILE ADDRESS COUNT
  R=$3
  if [ "$1" -eq $ERROR_FILE ]; then
    put_memory "$2" $(($2 + $3)) 3>&2 || R=$FAILURE
  else
    put_memory "$2" $(($2 + $3)) 2>/dev/null 3>>"$output_name" || R=$FAILURE
  fi
}

# Nothing stays open between calls.
system_close() { # FILE
  R=0
}

system_exit() { # STATUS
  exit "$1"
}

argument_count=1
for argument in "$@"; do
  eval "argument$argument_count=\$argument"
  argument_count=$((argument_count + 1))
done

system_argument_count() {
  R=$argument_count
}

system_store_argument() { # INDEX ADDRESS
  eval "argument=\$argument$1"
  if $uses_od; then
    codes=$(printf %s "$argument" | list_codes)
  else
    find_codes "$argument"
  fi
  store_codes "$2" "$codes 0"
  R=$at
}
# ---- end of runtime ----
_run_program
