//! Every word under every example of the guide is held to what the rules do.

mod advice;
mod caption;
mod family;
mod phrases;
mod rules;

#[test]
fn every_example_does_what_its_caption_claims() {
    for (name, mut caption) in caption::all() {
        rules::check(&name, &mut caption);
        advice::check(&name, &mut caption);
        caption.assert_all_checked();
    }
}
