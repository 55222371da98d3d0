use std::collections::BTreeSet;

use mancala_rules::Variant;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Terms, released, words};

/// A named group of additions to version 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// [`ChangeConsent`](crate::AddedRequest::ChangeConsent).
    ConsentSwitches,
    /// [`CancelRematch`](crate::AddedRequest::CancelRematch) and
    /// [`OfferEnded`](crate::AddedEvent::OfferEnded).
    Offers,
    /// [`ClocksStopped`](crate::AddedEvent::ClocksStopped).
    Outages,
    /// A request that has already worked succeeds again. See [`key`](crate::ClientFrame::key).
    Repeats,
    /// [`Rivals`](crate::AddedRequest::Rivals).
    Rivals,
    /// Games with any [`Terms`]: [`ChallengeTo`](crate::AddedRequest::ChallengeTo),
    /// [`GameState`](crate::GameState) and [`Contacts`](crate::Contacts). Each variant beyond
    /// Rivals is listed too, by [`Features::playing`].
    Variants,
    /// Each game's [`Worth`](crate::Worth) and [`GameFacts`](crate::GameFacts).
    Worth,
}

impl Feature {
    /// Every feature that this crate has types for.
    pub const ALL: &[Feature] = &[
        Feature::ConsentSwitches,
        Feature::Offers,
        Feature::Outages,
        Feature::Repeats,
        Feature::Rivals,
        Feature::Variants,
        Feature::Worth,
    ];

    /// As it is sent.
    pub const fn name(self) -> &'static str {
        match self {
            Feature::ConsentSwitches => "consentSwitches",
            Feature::Offers => "offers",
            Feature::Outages => "outages",
            Feature::Repeats => "repeats",
            Feature::Rivals => "rivals",
            Feature::Variants => "variants",
            Feature::Worth => "worth",
        }
    }
}

/// What one end understands beyond version 1: the names of features, and later words as
/// `kind:word`, such as `variant:mangala`. A name that is not known here does no harm.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Features(BTreeSet<String>);

impl Features {
    /// Every feature and word that this crate has types for.
    pub fn all() -> Features {
        Features::from_iter(Feature::ALL.iter().copied()).playing(Variant::ALL)
    }

    /// These, with [`Feature::Variants`] and each of `variants`.
    pub fn playing(mut self, variants: &[Variant]) -> Features {
        self.0.insert(Feature::Variants.name().to_owned());
        for variant in variants {
            if !self.plays(*variant) {
                self.0.insert(words::VARIANT.listing(variant.name()));
            }
        }
        self
    }

    /// Those that `other` lists too.
    pub fn shared_with(&self, other: &Features) -> Features {
        Features(&self.0 & &other.0)
    }

    /// Whether `feature` is listed.
    pub fn has(&self, feature: Feature) -> bool {
        self.lists(feature.name())
    }

    /// Whether this end has games of `variant`. Every end has Rivals.
    pub fn plays(&self, variant: Variant) -> bool {
        let name = json!(variant);
        words::VARIANT.is_of_version_1(&name)
            || self.has(Feature::Variants) && words::VARIANT.is_known(&name, self)
    }

    /// Whether this end can be told of a game on `terms`.
    pub fn understands(&self, terms: &Terms) -> bool {
        released::terms(terms).is_some()
            || self.has(Feature::Variants) && words::sift(&mut json!({ "terms": terms }), self)
    }

    /// Whether nothing is listed.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn lists(&self, name: &str) -> bool {
        self.0.contains(name)
    }
}

impl FromIterator<Feature> for Features {
    fn from_iter<I: IntoIterator<Item = Feature>>(features: I) -> Features {
        Features(features.into_iter().map(|feature| feature.name().to_owned()).collect())
    }
}
