//! The ways to play. Each owns its game, and all take turns on the one board.
//!
//! A mode is a [`Referee`], which runs its game, and an [`Organiser`], which starts games and
//! answers requests. It reads what it is [`Given`], and says what it has done in a [`Change`].

mod change;
mod given;
mod list;
mod merge;
mod miniature;
mod on_board;
mod referee;
mod refuting;
mod seating;

pub(crate) use by_message::{ByMessageCommand, ByMessageRequest};
pub(crate) use change::{BoardChange, Change};
pub(crate) use given::Given;
pub(crate) use miniature::{Miniature, Unfinished};
pub(crate) use pepper::GameCard;
pub(crate) use referee::{Computer, Organiser, Referee};
pub(crate) use review::{RECORDS, ReviewCommand, ReviewRequest, write_records};
pub(crate) use seating::Seating;

use crate::{friend, online};

mod bosses;
mod by_message;
mod pepper;
mod practice;
mod puzzles;
mod review;
mod tutorial;
mod two_players;

list::modes! {
    #[serde(flatten)]
    pepper: pepper::Pepper {
        modes: Classic in classic, Rivals in rivals, Oware in oware, Toguz in toguz,
            Mangala in mangala, Avalanche in avalanche, Congkak in congkak;
        detail: Pepper(pepper::PepperDetail);
        requests: pepper::PepperRequest;
    }
    #[serde(flatten)]
    bosses: bosses::BossBattle {
        modes: Boss;
        detail: Boss(bosses::BossDetail);
        requests: bosses::BossRequest;
        summary: bosses::BossSummary;
    }
    #[serde(skip)]
    online: online::Online {
        modes: Online;
        detail: Online(Box<online::MatchView>);
        summary: online::OnlineSummary;
    }
    #[serde(skip)]
    friend: friend::Friend {
        modes: Friend;
        detail: Friend(Box<friend::FriendDetail>);
        summary: friend::FriendSummary;
    }
    tutorial: tutorial::Tutorial {
        modes: Tutorial;
        detail: Tutorial(tutorial::TutorialDetail);
        requests: tutorial::TutorialRequest;
    }
    two_players: two_players::TwoPlayers {
        modes: TwoPlayers;
        detail: TwoPlayers(two_players::TwoPlayersDetail);
        requests: two_players::TwoPlayersRequest;
    }
    by_message: by_message::ByMessage {
        modes: ByMessage;
        detail: ByMessage(by_message::ByMessageDetail);
        requests: by_message::ByMessageCommand;
        summary: by_message::ByMessageSummary;
    }
    #[serde(rename = "study")]
    review: review::Reviewing {
        modes: Review;
        detail: Review(Box<review::ReviewDetail>);
        requests: review::ReviewCommand;
        replies: review::ReviewReply;
    }
    puzzles: puzzles::Puzzles {
        modes: Puzzle;
        detail: Puzzle(puzzles::PuzzleDetail);
        requests: puzzles::PuzzleCommand;
        replies: puzzles::PuzzleReply;
    }
    practice: practice::Practice {
        modes: Practice;
        detail: Practice(practice::PracticeDetail);
        requests: practice::PracticeCommand;
        replies: practice::PracticeReply;
    }
}
