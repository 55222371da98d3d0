use std::collections::BTreeSet;

use mancala_rules::{Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::{GameTerms, Terms};

/// Before a variant's name, in a list of features.
const VARIANT: &str = "variant:";

/// A named group of additions to version 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// [`ChangeConsent`](crate::AddedRequest::ChangeConsent).
    ConsentSwitches,
    /// [`Introduce`](crate::AddedRequest::Introduce) and all that follows it, on a connection that
    /// is not signed in. Each variant beyond Rivals is listed too, by [`Features::playing`].
    Invitations,
    /// [`CancelRematch`](crate::AddedRequest::CancelRematch) and
    /// [`OfferEnded`](crate::AddedEvent::OfferEnded).
    Offers,
    /// [`ClocksStopped`](crate::AddedEvent::ClocksStopped).
    Outages,
    /// Quick match, a rating and a leaderboard for games beyond Rivals:
    /// [`SearchFor`](crate::AddedRequest::SearchFor),
    /// [`LeaderboardOf`](crate::AddedRequest::LeaderboardOf),
    /// [`SearchState`](crate::AddedEvent::SearchState) and [`ratings`](crate::Extras::ratings).
    Rankings,
    /// A request that has already worked succeeds again. See [`key`](crate::ClientFrame::key).
    Repeats,
    /// [`Rivals`](crate::AddedRequest::Rivals).
    RivalNames,
    /// What an account's own connection hears of its invitations:
    /// [`Seats`](crate::AddedEvent::Seats).
    Seats,
    /// Games with any [`Terms`]: [`ChallengeTo`](crate::AddedRequest::ChallengeTo),
    /// [`Sow`](crate::AddedRequest::Sow), [`GameState`](crate::GameState) and
    /// [`Contacts`](crate::Contacts). Each variant beyond Rivals is listed too, by
    /// [`Features::playing`].
    Variants,
    /// Each game's [`Worth`](crate::Worth) and [`GameFacts`](crate::GameFacts).
    Worth,
}

impl Feature {
    /// Every feature that this crate has types for.
    pub const ALL: &[Feature] = &[
        Feature::ConsentSwitches,
        Feature::Invitations,
        Feature::Offers,
        Feature::Outages,
        Feature::Rankings,
        Feature::Repeats,
        Feature::RivalNames,
        Feature::Seats,
        Feature::Variants,
        Feature::Worth,
    ];

    /// As it is sent.
    pub const fn name(self) -> &'static str {
        match self {
            Feature::ConsentSwitches => "consentSwitches",
            Feature::Invitations => "invitations",
            Feature::Offers => "offers",
            Feature::Outages => "outages",
            Feature::Rankings => "rankings",
            Feature::Repeats => "repeats",
            Feature::RivalNames => "rivalNames",
            Feature::Seats => "seats",
            Feature::Variants => "variants",
            Feature::Worth => "worth",
        }
    }
}

/// What one end understands beyond version 1: the names of features, and of variants beyond
/// Rivals, such as `variant:mangala`. A name that is not known here does no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features(BTreeSet<String>);

impl Features {
    /// Every feature and variant that this crate has types for.
    pub fn all() -> Features {
        Features::from_iter(Feature::ALL.iter().copied()).playing(Variant::ALL)
    }

    /// These, with [`Feature::Variants`] and each of `variants`.
    pub fn playing(mut self, variants: &[Variant]) -> Features {
        self.0.insert(Feature::Variants.name().to_owned());
        for variant in variants {
            if !self.plays(*variant) {
                self.0.insert(format!("{VARIANT}{}", variant.name()));
            }
        }
        self
    }

    /// These, with `feature`.
    pub fn with(mut self, feature: Feature) -> Features {
        self.0.insert(feature.name().to_owned());
        self
    }

    /// Those that `other` lists too.
    pub fn shared_with(&self, other: &Features) -> Features {
        Features(&self.0 & &other.0)
    }

    /// Whether `feature` is listed.
    pub fn has(&self, feature: Feature) -> bool {
        self.0.contains(feature.name())
    }

    /// Whether this end can be told of a game on `terms`.
    pub fn understands(&self, terms: &Terms) -> bool {
        GameTerms::of(terms).is_some()
            || self.has(Feature::Variants)
                && self.plays(terms.setup.variant())
                && (terms.clock.is_some() || self.has(Feature::Seats))
    }

    /// Whether nothing is listed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `variant` is Rivals or is listed.
    pub fn plays(&self, variant: Variant) -> bool {
        let mut listed = self.0.iter().filter_map(|name| name.strip_prefix(VARIANT));
        variant == Rules::Rivals.into() || listed.any(|name| name == variant.name())
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Features {
        Features(features.into_iter().map(|feature| feature.name().to_owned()).collect())
    }
}
