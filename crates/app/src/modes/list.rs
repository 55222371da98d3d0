//! Makes, from the one list of modes, each type that has a part for every mode.

/// An entry is a field of `Modes`, stored in `save.json` as its attributes say, and then:
///
/// - `modes`: the names by which its games go on the board. The field is each one's `Referee`, or
///   holds it in the field named after `in`.
/// - `detail`: what the page is told of its game while that is on the board.
/// - `requests` and `replies`, if it is an `Organiser`: enums that are tagged by `type`.
/// - `summary`: fields for every view, made by `From<&_>`.
macro_rules! modes {
    ($(
        $(#[$stored:meta])*
        $field:ident: $owner:ty {
            modes: $($mode:ident $(in $slot:ident)?),+;
            detail: $kind:ident($detail:ty);
            $(requests: $request:ty;)?
            $(replies: $reply:ty;)?
            $(summary: $summary:ty;)?
        }
    )+) => {
        use serde::{Deserialize, Serialize};
        use serde_json::Value;
        use strum::VariantNames;
        use ts_rs::TS;

        /// Every mode's game, and which of them is on the board.
        #[derive(Default, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub(crate) struct Modes {
            #[serde(rename = "mode")]
            chosen: Mode,
            $($(#[$stored])* pub $field: $owner,)+
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Mode {
            $($($mode,)+)+
        }

        /// What the page needs to know of one mode, beyond the board.
        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum Detail {
            $($kind($detail),)+
        }

        #[derive(Debug, TS)]
        #[ts(untagged)]
        pub(crate) enum ModeRequest {
            $($($kind($request),)?)+
        }

        #[derive(Debug, Serialize, TS)]
        #[serde(untagged)]
        pub enum ModeReply {
            $($($kind($reply),)?)+
        }

        #[derive(Clone, Debug, PartialEq, Serialize, TS)]
        pub struct Summaries {
            $($(#[serde(flatten)] $field: $summary,)?)+
        }

        impl Mode {
            pub(crate) const ALL: &[Mode] = &[$($(Mode::$mode,)+)+];
        }

        impl ModeRequest {
            /// `None` if the command's `type` is no mode's.
            pub fn read(command: &Value) -> Option<serde_json::Result<ModeRequest>> {
                let name = command["type"].as_str()?;
                $($(if <$request>::VARIANTS.contains(&name) {
                    return Some(<$request>::deserialize(command).map(ModeRequest::$kind));
                })?)+
                None
            }
        }

        impl Modes {
            pub fn referee(&self, mode: Mode) -> &dyn Referee {
                match mode {
                    $($(Mode::$mode => &self.$field$(.$slot)?,)+)+
                }
            }

            fn referee_mut(&mut self, mode: Mode) -> &mut dyn Referee {
                match mode {
                    $($(Mode::$mode => &mut self.$field$(.$slot)?,)+)+
                }
            }

            pub fn serve(
                &mut self,
                request: ModeRequest,
                given: &Given,
            ) -> Result<Change, crate::AppError> {
                match request {
                    $($(ModeRequest::$kind(request) => {
                        Organiser::<$request>::serve(&mut self.$field, request, given)
                    })?)+
                }
            }

            fn launch_each(&mut self, save: &Value, given: &Given) {
                $($(Organiser::<$request>::launch(&mut self.$field, save, given);)?)+
            }

            pub fn summaries(&self) -> Summaries {
                Summaries { $($($field: <$summary>::from(&self.$field),)?)+ }
            }
        }
    };
}

pub(super) use modes;
