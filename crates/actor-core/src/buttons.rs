use core::fmt;
use core::ops::{BitOr, BitOrAssign};

/// The set of buttons that are held during one frame. The ready-made controller reads it, and input
/// files store it.
///
/// Jump, dash, crouch dash and grab have two buttons each. Pressing one is a fresh press, whatever
/// the other does. A game's own buttons come from [`CUSTOM`](Self::CUSTOM).
///
/// ```
/// use pixelstep::Buttons;
///
/// let (right_key, space_key) = (true, true);
/// let held = Buttons::RIGHT.when(right_key) | Buttons::JUMP.when(space_key);
/// assert_eq!(held.x(), 1);
/// assert!(held.pressed_since(Buttons::JUMP_2).jump());
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Buttons(u32);

macro_rules! buttons {
    ($($(#[$doc:meta])* $name:ident = $bit:literal;)*) => {
        impl Buttons {
            $($(#[$doc])* pub const $name: Self = Self(1 << $bit);)*
        }

        const NAMES: &[(Buttons, &str)] = &[$((Buttons::$name, stringify!($name))),*];
    };
}

buttons! {
    /// Run, steer or aim left.
    LEFT = 0;
    /// Run, steer or aim right.
    RIGHT = 1;
    /// Climb or aim up.
    UP = 2;
    /// Duck, fall fast, or climb or aim down.
    DOWN = 3;
    /// Jump.
    JUMP = 4;
    /// A second jump button.
    JUMP_2 = 5;
    /// Dash.
    DASH = 6;
    /// A second dash button.
    DASH_2 = 7;
    /// Hold on to a wall.
    GRAB = 8;
    /// Dash while ducked, whatever the aim.
    CROUCH_DASH = 9;
    /// A second crouch dash button.
    CROUCH_DASH_2 = 10;
    /// A second grab button.
    GRAB_2 = 11;
}

impl Buttons {
    /// No button.
    pub const NONE: Self = Self(0);

    /// Sixteen buttons that are left for the game: `const FIRE: Buttons = Buttons::CUSTOM[0];`
    pub const CUSTOM: [Self; 16] = {
        let (mut buttons, mut index) = ([Self::NONE; 16], 0);
        while index < buttons.len() {
            buttons[index] = Self(1 << (16 + index));
            index += 1;
        }
        buttons
    };

    /// Returns these buttons and those of `other`. Unlike `|`, this works in a constant.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Returns these buttons without those of `other`.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Returns these buttons if `held` is true, and `NONE` otherwise.
    #[must_use]
    pub const fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }

    /// Returns the buttons that are held now and were not held in the frame `before`.
    #[must_use]
    pub const fn pressed_since(self, before: Self) -> Self {
        self.without(before)
    }

    /// Returns whether no button is held.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Returns whether any of the buttons in `other` is held.
    pub const fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Returns whether all of the buttons in `other` are held.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Returns -1 for left, 1 for right, and 0 for neither or both.
    pub const fn x(self) -> i32 {
        self.contains(Self::RIGHT) as i32 - self.contains(Self::LEFT) as i32
    }

    /// Returns -1 for up, 1 for down, and 0 for neither or both.
    pub const fn y(self) -> i32 {
        self.contains(Self::DOWN) as i32 - self.contains(Self::UP) as i32
    }

    /// Returns whether either jump button is held.
    pub const fn jump(self) -> bool {
        self.intersects(Self::JUMP.with(Self::JUMP_2))
    }

    /// Returns whether either dash button is held. [`CROUCH_DASH`](Self::CROUCH_DASH) is not one of
    /// them.
    pub const fn dash(self) -> bool {
        self.intersects(Self::DASH.with(Self::DASH_2))
    }

    /// Returns whether either grab button is held.
    pub const fn grab(self) -> bool {
        self.intersects(Self::GRAB.with(Self::GRAB_2))
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.with(other)
    }
}

impl BitOrAssign for Buttons {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.with(other);
    }
}

impl FromIterator<Self> for Buttons {
    fn from_iter<I: IntoIterator<Item = Self>>(buttons: I) -> Self {
        buttons.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Buttons {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (_, name) in NAMES.iter().filter(|(button, _)| self.contains(*button)) {
            write!(f, "{separator}{name}")?;
            separator = " | ";
        }
        for index in (0..Self::CUSTOM.len()).filter(|&index| self.contains(Self::CUSTOM[index])) {
            write!(f, "{separator}CUSTOM[{index}]")?;
            separator = " | ";
        }
        if separator.is_empty() { f.write_str("NONE") } else { Ok(()) }
    }
}
