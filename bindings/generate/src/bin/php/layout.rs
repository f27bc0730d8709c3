//! Breaks lines as PSR-12 has them.

use lurcher_generate::Code;

pub const WIDTH: usize = 120;

pub fn comment(code: &mut Code, lines: &[impl AsRef<str>]) {
    match lines {
        [] => code,
        [line] if line.as_ref().chars().count() + 7 <= code.room(WIDTH) => {
            code.line(format!("/** {} */", line.as_ref()))
        }
        _ => code.line("/**").lines(" * ", lines).line(" */"),
    };
}

/// Opens the body of a function, such as `public function name`. `returns` is empty for a constructor.
pub fn function(code: &mut Code, head: &str, parameters: &[String], returns: &str) {
    let tail = if returns.is_empty() { ")".into() } else { format!("): {returns}") };
    let flat = format!("{head}({}{tail}", parameters.join(", "));
    let promotes = parameters.iter().any(|it| it.contains("public "));
    if flat.len() <= code.room(WIDTH) && !promotes {
        code.line(flat).open("{");
    } else {
        code.open(format!("{head}(")).lines("", parameters.iter().map(|it| format!("{it},"))).close("");
        code.open(format!("{tail} {{"));
    }
}

/// Adds a statement. One that is too long breaks at its outermost operators, or else inside its last brackets.
pub fn statement(code: &mut Code, text: &str) {
    if text.len() <= code.room(WIDTH) {
        code.line(text);
        return;
    }
    let outer = outermost(text);
    let find = |token: &str| outer.iter().copied().filter(|&at| text[at..].starts_with(token)).collect::<Vec<_>>();
    let operators = if find(" ? ").is_empty() { find(" . ") } else { [find(" ? "), find(" : ")].concat() };
    if operators.first().is_some_and(|&first| first <= code.room(WIDTH)) {
        let parts = cut(text, &operators, 1);
        code.open(parts[0]);
        parts[1..].iter().for_each(|part| statement(code, part));
        code.close("");
        return;
    }
    let Some(open) = [find("("), find("[")].concat().into_iter().max() else {
        code.line(text);
        return;
    };
    let close = outer.iter().copied().find(|&at| at > open).unwrap_or(text.len());
    let inner = &text[open + 1..close];
    let commas: Vec<_> = outermost(inner).into_iter().filter(|&at| inner[at..].starts_with(", ")).collect();
    // Brackets that only group an expression take no comma.
    let grouping = text[open..].starts_with('(') && (open == 0 || text[..open].ends_with(' '));
    code.open(&text[..=open]);
    for item in cut(inner, &commas, 2) {
        statement(code, &format!("{item}{}", if grouping { "" } else { "," }));
    }
    code.close(&text[close..]);
}

/// The positions that are outside all brackets, those of the outermost brackets included.
fn outermost(text: &str) -> Vec<usize> {
    let mut depth = 0;
    let is_outer = |&(_, c): &(usize, char)| {
        depth -= i32::from(matches!(c, ')' | ']'));
        let outer = depth == 0;
        depth += i32::from(matches!(c, '(' | '['));
        outer
    };
    text.char_indices().filter(is_outer).map(|(at, _)| at).collect()
}

/// The pieces of `text` between `positions`, leaving out `gap` bytes at each.
fn cut<'a>(text: &'a str, positions: &[usize], gap: usize) -> Vec<&'a str> {
    let starts = [0].into_iter().chain(positions.iter().map(|at| at + gap));
    starts.zip(positions.iter().copied().chain([text.len()])).map(|(start, end)| &text[start..end]).collect()
}
