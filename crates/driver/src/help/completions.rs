//! `--completions`: scripts with which shells complete the flags of `rhc` and `rhci`. Anything else is taken for a file.

use crate::failure::{Failure, Fallible};
use crate::flags::listing::{listed, spellings};

pub fn script(shell: &str) -> Fallible<String> {
    let listed = listed();
    let help_of = |name: &str| listed.iter().find(|flag| flag.name == name).map_or("", |flag| flag.help);
    let flags: Vec<_> = spellings().into_iter().map(|name| (help_of(&name), name)).collect();
    match shell {
        "bash" => Ok(bash(&flags)),
        "zsh" => Ok(zsh(&flags)),
        "fish" => Ok(fish(&flags)),
        _ => Err(Failure::new(format!("there are no completions for `{shell}`")).hint("choose bash, zsh or fish")),
    }
}

/// All three shells read this form.
fn quote(text: &str) -> String {
    shlex::try_quote(text).expect("the table has no NUL").into_owned()
}

fn bash(flags: &[(&str, String)]) -> String {
    let names: String = flags.iter().map(|(_, name)| format!("    {}\n", quote(name))).collect();
    format!(
        r#"_rhc() {{
  local flags=(
{names}  ) flag
  COMPREPLY=()
  [[ $2 == -* ]] || return 0
  for flag in "${{flags[@]}}"; do
    if [[ $flag == "$2"* ]]; then COMPREPLY+=("$flag"); fi
  done
}}
complete -o default -F _rhc rhc rhci
"#
    )
}

fn zsh(flags: &[(&str, String)]) -> String {
    let entry = |(help, name): &(&str, String)| if help.is_empty() { name.clone() } else { format!("{name}:{help}") };
    let entries: String = flags.iter().map(|flag| format!("  {}\n", quote(&entry(flag)))).collect();
    format!(
        "#compdef rhc rhci\nlocal -a flags=(\n{entries})\nif [[ $PREFIX == -* ]]; then _describe flag flags; else _files; fi\n"
    )
}

fn fish(flags: &[(&str, String)]) -> String {
    let line = |(help, name): &(&str, String)| {
        let (style, bare) = name.strip_prefix("--").map_or(("-o", &name[1..]), |long| ("-l", long));
        format!("complete -c rhc {style} {} -d {}\n", quote(bare), quote(help))
    };
    flags.iter().map(line).collect::<String>() + "complete -c rhci -w rhc\n"
}
