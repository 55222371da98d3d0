//! Which of this device's players each of a backup's is. Two who are merged cannot be parted again,
//! so one about whom there is doubt is added instead.

use super::{HouseholdFault, Member, roster::Roster};

/// The oldest but the player's own make way.
const MOST_MARKS: usize = 32;

/// Takes one of the device's players, and one of the backup's.
type IsSame<'a> = &'a dyn Fn(&Member, &Member) -> bool;

/// Answers with the number that each of `arriving` has in `roster` afterwards.
pub(super) fn take_in(
    roster: &mut Roster,
    arriving: &[&Member],
    is_blank: bool,
) -> Result<Vec<u8>, HouseholdFault> {
    let is_alone = roster.players.len() == 1;
    // The surest comes first.
    let tests: [IsSame; 4] = [
        &|here, there| here.marks.iter().any(|mark| there.marks.contains(mark)),
        &|here, there| there.name.as_ref().is_some_and(|name| here.is_called(name)),
        &|here, there| {
            is_alone && arriving.len() == 1 && (here.name.is_none() || there.name.is_none())
        },
        &|here, _| is_alone && is_blank && here.name.is_none(),
    ];
    let mut places = vec![None; arriving.len()];
    for is_same in tests {
        for (index, there) in arriving.iter().enumerate() {
            let fits = |&place: &usize| {
                !places.contains(&Some(place)) && is_same(&roster.players[place], there)
            };
            places[index] = places[index].or_else(|| (0..roster.players.len()).find(fits));
        }
    }
    let settle = |(place, &there): (Option<usize>, &&Member)| match place {
        Some(place) => Ok(join(roster, place, there)),
        None => roster.admit(there.clone()),
    };
    places.into_iter().zip(arriving).map(settle).collect()
}

/// The player keeps a name and a portrait that they have chosen here.
fn join(roster: &mut Roster, place: usize, there: &Member) -> u8 {
    let is_name_free =
        there.name.iter().all(|name| !roster.players.iter().any(|it| it.is_called(name)));
    let here = &mut roster.players[place];
    if here.name.is_none() && is_name_free {
        here.name.clone_from(&there.name);
    }
    if here.portrait == mancala_protocol::Alias::Unknown {
        here.portrait = there.portrait;
    }
    for mark in there.marks.iter().take(MOST_MARKS / 2) {
        if !here.marks.contains(mark) {
            here.marks.push(*mark);
        }
        if here.marks.len() > MOST_MARKS {
            here.marks.remove(1);
        }
    }
    here.number
}
