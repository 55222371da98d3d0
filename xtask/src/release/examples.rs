//! The examples in the release's doc comments. rustdoc would run them on the release's own crates.

use super::COMMIT;
use crate::{
    Result,
    process::{Run, command},
};

/// The source of a test for each.
pub fn as_tests() -> Result<String> {
    let mut comments = command("git");
    comments.args(["grep", "-h", "--no-line-number", "--no-color", "^ *//[/!]", COMMIT, "--"]);
    let comments = comments.args(["crates/rules", "crates/engine", "crates/protocol"]).read()?;
    Ok(tests_in(&comments))
}

fn tests_in(comments: &str) -> String {
    let lines = comments.lines().map(|line| line.trim_start()[3..].trim_start());
    let text = lines.map(|line| line.trim_start_matches("# ")).collect::<Vec<_>>().join("\n");
    let blocks = text.split("```").skip(1).step_by(2);
    // A block that names a language, such as `text`, is not Rust.
    let examples = blocks.filter(|block| block.starts_with('\n')).enumerate();
    let test = |(number, code)| {
        format!("#[test]\nfn example_{number}() -> impl std::process::Termination {{{code}}}\n")
    };
    examples.map(test).collect()
}

#[cfg(test)]
mod tests {
    use super::tests_in;

    #[test]
    fn only_rust_becomes_a_test_and_its_hidden_lines_with_it() {
        let comments = "/// ```text\n/// a\n/// ```\n//! ```\n//! b()?;\n  /// # Ok(())\n/// ```\n";
        assert_eq!(
            tests_in(comments),
            "#[test]\nfn example_0() -> impl std::process::Termination {\nb()?;\nOk(())\n}\n"
        );
    }
}
