//! Hands out the flags that were given, group by group, and refuses any that nobody took.
//!
//! A group is a struct that derives [`Args`]. Its flags are taken together, so each must have an
//! effect wherever the group is taken. A flag that is for fewer uses is a group of its own.

use std::fmt::Display;
use std::ops::RangeInclusive;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Args, Command};

use crate::console::Failure;

/// What a group of flags needs of the cube.
#[derive(Clone)]
pub(crate) enum Need {
    Nothing,
    /// If a scan had misread one sticker, the result would be wrong and could not show that.
    EverySticker,
    /// Every sticker, and one of these sizes.
    Size(RangeInclusive<usize>),
}

impl Need {
    pub(crate) const SIZE_3: Self = Self::Size(3..=3);
    pub(crate) const SIZE_2_OR_3: Self = Self::Size(2..=3);
}

pub(crate) struct Flags<'a> {
    matches: &'a ArgMatches,
    /// Those that were given, and are not yet taken.
    left: Vec<Arg>,
    /// Those that decided what is done, for the message that refuses another.
    choices: Vec<String>,
    needs: Needs,
}

impl<'a> Flags<'a> {
    pub(crate) fn new(command: &Command, matches: &'a ArgMatches) -> Self {
        let is_given = |flag: &&Arg| {
            matches.value_source(flag.get_id().as_str()) == Some(ValueSource::CommandLine)
        };
        Self {
            matches,
            left: command.get_arguments().filter(is_given).cloned().collect(),
            choices: Vec::new(),
            needs: Needs(Vec::new()),
        }
    }

    /// How many flags are still to be taken.
    pub(crate) fn left(&self) -> usize {
        self.left.len()
    }

    /// The name of the first flag of a group that is given and not yet taken.
    pub(crate) fn first_of<T: Args>(&self) -> Option<String> {
        let is_in_group = is_in::<T>();
        self.left.iter().find(|flag| is_in_group(flag)).map(name_of)
    }

    /// A group as it was given, without taking it.
    pub(crate) fn peek<T: Args>(&self) -> T {
        T::from_arg_matches(self.matches).expect("clap has checked the flags")
    }

    pub(crate) fn take<T: Args>(&mut self, need: Need) -> T {
        let first = self.first_of::<T>();
        self.needs.0.extend(first.map(|flag| (flag, need)));
        let is_in_group = is_in::<T>();
        self.left.retain(|flag| !is_in_group(flag));
        self.peek()
    }

    /// Takes a group whose flags have an effect only with `what`.
    pub(crate) fn take_with<T: Args>(
        &mut self,
        need: Need,
        (is_there, what): (bool, &str),
    ) -> Result<T, Failure> {
        match self.first_of::<T>() {
            Some(flag) if !is_there => Err(Failure::new(format_args!("{flag} needs {what}"))),
            _ => Ok(self.take(need)),
        }
    }

    /// Takes a group that decides what is done, if any of its flags is given.
    pub(crate) fn choose<T: Args>(&mut self, need: Need) -> Option<T> {
        self.choices.push(self.first_of::<T>()?);
        Some(self.take(need))
    }

    /// Refuses a flag that was not taken, since it would have no effect.
    pub(crate) fn finish(self) -> Result<Needs, Failure> {
        let Some(flag) = self.left.first() else {
            return Ok(self.needs);
        };
        let (name, help) = (name_of(flag), flag.get_help().cloned().unwrap_or_default());
        let cause = match self.choices.join(" and ") {
            choices if choices.is_empty() => "has no effect here".to_owned(),
            choices => format!("cannot be used with {choices}"),
        };
        Err(Failure::new(format_args!(
            "{name} {cause}\n  {name}: {help}"
        )))
    }
}

fn is_in<T: Args>() -> impl Fn(&Arg) -> bool {
    let group = T::augment_args(Command::new("group"));
    move |flag| (group.get_arguments()).any(|member| member.get_id() == flag.get_id())
}

fn name_of(flag: &Arg) -> String {
    match flag.get_long() {
        Some(long) => format!("--{long}"),
        None => flag.get_id().as_str().to_uppercase(),
    }
}

/// What each flag that was given needs of the cube.
pub(crate) struct Needs(Vec<(String, Need)>);

impl Needs {
    pub(crate) fn check_size(&self, size: usize) -> Result<(), Failure> {
        self.0.iter().try_for_each(|(flag, need)| match need {
            Need::Size(sizes) if !sizes.contains(&size) => {
                let sizes = match (sizes.start(), sizes.end()) {
                    (least, most) if least == most => format!("size {least}"),
                    (2, 3) => "sizes 2 and 3".to_owned(),
                    (least, most) => format!("sizes {least} to {most}"),
                };
                Err(Failure::new(format_args!(
                    "{flag} is for {sizes}, not {size}"
                )))
            }
            _ => Ok(()),
        })
    }

    /// Fails unless every flag can do with a scan that has these doubts.
    pub(crate) fn allow_doubts(&self, doubts: impl Display) -> Result<(), Failure> {
        match (self.0.iter()).find(|(_, need)| !matches!(need, Need::Nothing)) {
            Some((flag, _)) => Err(Failure::new(format_args!(
                "{doubts}, and {flag} cannot go by a guess. Scan the cube again, mend those \
                 stickers' values, or type its colours as letters. To see those stickers in grey, leave out {flag}"
            ))),
            None => Ok(()),
        }
    }
}
