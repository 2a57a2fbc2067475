//! The shape of the code.

use std::{fs, path::Path};

fn sources(path: &Path, extension: &str) -> Vec<String> {
    if let Ok(entries) = fs::read_dir(path) {
        return entries
            .flat_map(|entry| sources(&entry.unwrap().path(), extension))
            .collect();
    }
    let is_wanted = path.extension().is_some_and(|found| found == extension);
    is_wanted
        .then(|| fs::read_to_string(path).unwrap())
        .into_iter()
        .collect()
}

#[test]
fn each_module_uses_only_those_declared_before_it() {
    let declared = include_str!("../mod.rs")
        .lines()
        .filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
    let modules: Vec<_> = declared.filter(|&module| module != "tests").collect();
    assert!(modules.len() > 10);
    for (index, module) in modules.iter().enumerate() {
        let path = Path::new("src/ui").join(module);
        let path = if path.is_dir() {
            path
        } else {
            path.with_extension("rs")
        };
        let files = sources(&path, "rs");
        let imports = files
            .iter()
            .flat_map(|file| file.split("\nuse ").skip(1))
            .map(|rest| rest.split(';').next().unwrap());
        for import in
            imports.filter(|import| import.contains("ui::") || import.starts_with("super::"))
        {
            let mut words =
                import.split(|character: char| !character.is_alphanumeric() && character != '_');
            // A module's own files may share a name with a later module, as text::board does.
            let is_own = |word: &str| {
                Path::new("src/ui")
                    .join(module)
                    .join(word)
                    .with_extension("rs")
                    .exists()
            };
            let later = words.find(|word| modules[index + 1..].contains(word) && !is_own(word));
            assert_eq!(later, None, "{module} has: use {import}");
        }
    }
}
