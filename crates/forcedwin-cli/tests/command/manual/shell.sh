#!/usr/bin/env bash
# The programs that a command in the manual may call. Any other is not found, which fails the test.
# FORCEDWIN is the binary, and ROOT the repository.
set -euo pipefail
own_path=$PATH own_home=${HOME:-}
# shellcheck disable=SC2123
PATH=/nowhere HOME=$PWD
outside() { PATH=$own_path HOME=$own_home command "$@"; }

forcedwin() {
    case $1 in
    # A large table would take hours, so its cells get no time. A `console` block is run in full.
    table)
        if [[ -n $EXACT ]]; then
            outside "$FORCEDWIN" "$@"
        else
            outside "$FORCEDWIN" "$@" --time 0 || (($? == 3))
        fi
        ;;
    serve)
        local address
        read -r address < <(exec "$FORCEDWIN" "$@" --port 0 --no-open)
        kill $!
        [[ $address == http://* ]]
        ;;
    *) outside "$FORCEDWIN" "$@" ;;
    esac
}

# Builds nothing, and checks the packages, targets and paths that the command names.
cargo() {
    local words=$* last='' word
    for word; do
        case $last in
        --) break ;;
        -p) [[ -d $ROOT/crates/$word ]] ;;
        --example | --bench | --test) compgen -G "$ROOT/crates/*/${last#--}*s/$word*" >/dev/null ;;
        --path | --manifest-path) [[ -e $ROOT/${word#../forcedwin/} ]] ;;
        esac
        last=$word
    done
    case $words in
    'run --release -- '*) forcedwin "${@:4}" ;;
    'new '*) mkdir "$2" ;;
    fmt* | clippy*) ;;
    *)
        # Cargo refuses an unknown option before it comes to --help.
        read -ra words <<<"${words%% -- *}"
        outside "$CARGO" "${words[@]}" --help >/dev/null
        ;;
    esac
}

# .ci/test-long-work runs the real one.
parallel() {
    local line=${*:3} job value
    job=${line% ::: *}
    for value in ${line#* ::: }; do builtin eval "${job//'{}'/$value}"; done
}

# The first job of the array, in a folder of its own.
sbatch() {
    local job=${!#}
    mkdir cluster
    cd cluster
    SLURM_ARRAY_TASK_ID=1 builtin eval "${job/--time none/}"
}

mkdir() { outside mkdir "$@"; }
man() { compgen -G "$HOME/.cargo/share/man/man1/$1.1" >/dev/null; }
# Completions are for other shells too, so here they need only be printed.
eval() { [[ -n $1 ]]; }
source() { [[ -n $(outside cat) ]]; }
