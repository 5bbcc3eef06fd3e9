//! What to say of a name that is not known.

/// What parts a name or a path into words.
const SEPARATORS: [char; 5] = ['_', '-', '/', '.', ' '];
/// A shorter word has too many neighbours for a wrong letter or a missing end to mean anything.
const TELLING_LENGTH: usize = 4;
/// One slip of the fingers is forgiven for each so many letters, up to [`MOST_SLIPS`].
const LETTERS_PER_SLIP: usize = 4;
const MOST_SLIPS: usize = 3;
/// The most names that are worth listing.
const FEW_NAMES: usize = 12;

/// Functions of other languages, each with the way that a script writes it.
const FOREIGN_FUNCTIONS: [(&[&str], &str); 20] = [
    (&["pow", "powf", "powi"], "`a ** b`"),
    (&["log"], "`ln(x)`"),
    (&["ceil"], "`ceiling(x)`"),
    (&["fabs", "fabsf"], "`abs(x)`"),
    (&["fmod", "mod"], "`a % b`"),
    (&["atan2"], "`atan(y, x)`"),
    (&["hypot"], "`vec3(x, y, 0).length()`"),
    (&["int", "trunc"], "`to_int(x)`"),
    (&["float"], "`to_float(x)`"),
    (&["str", "tostring"], "`to_string(x)`"),
    (&["radians", "deg2rad"], "`to_radians(degrees)`"),
    (&["degrees", "rad2deg"], "`to_degrees(radians)`"),
    (&["normalize", "normalise", "normalized"], "`unit(v)`"),
    (&["norm", "magnitude"], "`length(v)`"),
    (&["distance"], "`length(a - b)`"),
    (&["lerp", "mix"], "`a + (b - a) * t`"),
    (&["vec", "vector", "vector3"], "`vec3(x, y, z)`"),
    (&["printf", "println", "echo", "puts"], "`print(value)`"),
    (
        &["format", "sprintf"],
        "as text between backticks, with `${value}` in it",
    ),
    (&["raycast"], "`trace_point(from, to)`"),
];

/// Says that a name is none of `known`. It offers a close one, or else all if they are few.
#[doc(hidden)]
pub fn unknown<S: AsRef<str>>(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    let known: Vec<S> = known.into_iter().collect();
    if let Some(meant) = nearest(name, &known) {
        return misspelt(what, name, meant.as_ref());
    }
    let mut distinct = Vec::new();
    for one in known.iter().map(AsRef::as_ref) {
        if distinct.len() <= FEW_NAMES && !distinct.contains(&one) {
            distinct.push(one);
        }
    }
    let choice = match distinct[..] {
        [only] => format!(" (expected {only})"),
        [_, ..] if distinct.len() <= FEW_NAMES => {
            format!(" (expected one of {})", distinct.join(", "))
        }
        _ => String::new(),
    };
    format!("unknown {what} `{name}`{choice}")
}

/// Says that a name is not known, where the caller can tell what was meant.
pub(crate) fn misspelt(what: &str, name: &str, meant: &str) -> String {
    format!("unknown {what} `{name}`; did you mean `{meant}`?")
}

/// How a script writes a function that another language has under this name.
pub(crate) fn in_rhai(function: &str) -> Option<&'static str> {
    let function = function.to_lowercase();
    let mut all = FOREIGN_FUNCTIONS.iter();
    let found = all.find(|(names, _)| names.contains(&&*function));
    found.map(|&(_, written)| written)
}

/// The known name that is most like `name`, whatever their letter case, if any is close to it.
/// The first wins a tie.
#[doc(hidden)]
pub fn nearest<S: AsRef<str>>(name: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let wanted = name.to_lowercase();
    let similarity = |known: &S| {
        let known = known.as_ref().to_lowercase();
        is_close(&wanted, &known).then(|| {
            strsim::normalized_damerau_levenshtein(&wanted, &known)
                + strsim::jaro_winkler(&wanted, &known)
        })
    };
    let scored = (known.into_iter()).filter_map(|known| Some((similarity(&known)?, known)));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.map(|(_, known)| known)
}

fn is_close(name: &str, known: &str) -> bool {
    // Words that both begin with, such as `on_`, say nothing of whether the rest is alike.
    let words = |text| str::split_inclusive(text, SEPARATORS);
    let shared = words(name).zip(words(known)).take_while(|(a, b)| a == b);
    let shared: usize = shared.map(|(word, _)| word.len()).sum();
    let (rest, known_rest) = (&name[shared..], &known[shared..]);
    is_mistyped(rest, known_rest)
        || is_cut_short(rest, known_rest)
        || is_part_of(name, known)
        || is_part_of(known, name)
        || is_in_another_folder(name, known)
}

/// `helth` for `health`, or `vq4` for `vq3`, but not `pow` for `pop`.
fn is_mistyped(name: &str, known: &str) -> bool {
    let (length, known_length) = (name.chars().count(), known.chars().count());
    let longest = length.max(known_length);
    let forgiven = (longest / LETTERS_PER_SLIP).clamp(1, MOST_SLIPS);
    if length.abs_diff(known_length) > forgiven
        || strsim::damerau_levenshtein(name, known) > forgiven
    {
        return false;
    }
    let has_no_new_letter = name.chars().all(|it| known.contains(it) || it.is_numeric());
    let is_near_miss = length != known_length || has_no_new_letter;
    name == known || longest >= TELLING_LENGTH || (longest == TELLING_LENGTH - 1 && is_near_miss)
}

/// `land` for `landing`.
fn is_cut_short(name: &str, known: &str) -> bool {
    name.len() >= TELLING_LENGTH && known.starts_with(name) && 2 * name.len() >= known.len()
}

/// `gravity` of `g_gravity`: whole words, and a good part of the name.
fn is_part_of(part: &str, whole: &str) -> bool {
    let is_among = |word| whole.split(SEPARATORS).any(|other| other == word);
    part.len() >= TELLING_LENGTH
        && 3 * part.len() >= whole.len()
        && part.split(SEPARATORS).all(is_among)
}

/// `vq3/jumps/stairs` for `vq3/movement/stairs`.
fn is_in_another_folder(path: &str, known: &str) -> bool {
    let file = |path| str::rsplit_once(path, '/').map(|(_, file)| file);
    let is_wrong = |part: &&str| !known.split('/').any(|other| other == *part);
    file(path).is_some()
        && file(path) == file(known)
        && path.split('/').filter(is_wrong).count() <= 1
}
