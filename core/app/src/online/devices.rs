//! The account's devices, joining an account, and the requests that sync makes.

use gomoku_protocol::{
    DEVICE_CODE_MINUTES, DeviceCode, DeviceLink, DeviceOffer, KnownDevice, Link, RecoveryCode, Refusal, Reply, Request,
    SyncStep,
};
use serde::{Deserialize, Serialize};

use super::{Form, Online, Output, RemarkText, Stage};

/// A code is shown for this much less time than it works, so that one which is being scanned does not run out.
const CODE_MARGIN_MS: u64 = 60_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) enum DeviceAct {
    List,
    /// Keeps a code for a new device at hand.
    ShowCode,
    HideCode,
    Remove(String),
    /// Goes to a link's server, and puts this device on the account that showed it.
    Link(DeviceLink),
    /// Puts this device on an account, beside its others.
    Add(RecoveryCode),
    /// Puts this device on an account, and shuts out its others.
    Recover(RecoveryCode),
    StopSync,
}

/// What sync has to know.
#[derive(Debug)]
pub(crate) enum SyncNews {
    /// Any request that had no answer has been given up.
    SignedIn,
    Changed(Option<SyncStep>),
    Answered(Box<Request>, Box<Reply>),
    /// The device has been put on another account.
    Joined,
    /// The player has turned sync off, or the account has gone.
    Ended,
}

#[derive(Debug, Default)]
pub(crate) struct Devices {
    /// Once the server has sent it.
    pub list: Option<Vec<KnownDevice>>,
    pub offer: Option<DeviceOffer>,
    /// When a new code is needed. Nothing, until the first has been asked for.
    offer_ends: Option<u64>,
    /// The code in a link that was opened, to be used once the player is signed in. It is a secret, and is never saved.
    pub(super) joining: Option<DeviceCode>,
    /// Where the code in hand was typed.
    pub(super) form: Option<Form>,
}

impl Online {
    pub(super) fn act_on_devices(&mut self, act: DeviceAct, now: u64) {
        match act {
            DeviceAct::List => self.list_devices(),
            DeviceAct::ShowCode => self.keep_device_code(now),
            DeviceAct::HideCode => (self.devices.offer, self.devices.offer_ends) = (None, None),
            DeviceAct::Remove(id) => self.ask_now(Request::RemoveDevice { id }),
            DeviceAct::Link(DeviceLink { server, code }) => {
                self.go_to_server(Link { server, code: None });
                self.devices.joining = Some(code);
                self.devices.form = Some(Form::DeviceCode);
                self.outputs.push(Output::ShowJoining);
                if self.connection.is_ready() {
                    self.use_device_link();
                }
                self.make_way_for_link();
            }
            DeviceAct::Add(code) => self.ask_now(Request::AddDevice { code }),
            DeviceAct::Recover(code) => self.ask_now(Request::Recover { code }),
            DeviceAct::StopSync => self.ask_now(Request::StopSync),
        }
    }

    /// It also tells the server what this device is, for the others' lists.
    pub(super) fn list_devices(&mut self) {
        self.outbox.push_once(Request::Devices { kind: self.connection.device_kind });
    }

    fn keep_device_code(&mut self, now: u64) {
        let life_ms = u64::from(DEVICE_CODE_MINUTES) * 60_000 - CODE_MARGIN_MS;
        let left = self.devices.offer_ends.and_then(|end| end.checked_sub(now));
        if let Some(left) = left.filter(|left| (1..=life_ms).contains(left)) {
            return self.outputs.push(Output::WakeIn(left));
        }
        self.devices.offer = None;
        if self.connection.is_ready() {
            self.devices.offer_ends = Some(now + life_ms);
            self.outbox.push(Request::NewDeviceCode);
        }
    }

    /// A link needs a guest to sign in as, which it then replaces. So a device that has lost its account gets one.
    pub(super) fn make_way_for_link(&mut self) {
        if self.devices.joining.is_some() && self.connection.stage == Stage::Barred(Refusal::UnknownAccount) {
            self.saved.known = false;
            self.connection.retry();
        }
    }

    pub(super) fn use_device_link(&mut self) {
        if let Some(code) = self.devices.joining.take() {
            self.outbox.push(Request::LinkDevice { code, kind: self.connection.device_kind });
        }
    }

    /// The text may be a recovery code, the code that another device shows, or a link with that.
    pub(super) fn join_account_typed(&mut self, form: Form, text: &str) {
        self.devices.form = Some(form);
        let typed_link = || Some(DeviceLink { server: self.server()?, code: text.parse().ok()? });
        if let Ok(code) = text.parse() {
            self.outputs.push(Output::AskToAddDevice(code));
        } else if let Some(link) = typed_link().or_else(|| self.read_device_link(text)) {
            self.outputs.push(Output::AskToLink(link));
        } else {
            let problem = if form == Form::Recovery { "recovery-malformed" } else { "join-malformed" };
            self.remark(Some(form), RemarkText::Problem(problem));
        }
    }

    /// The app's own server is reached as its page was.
    pub(super) fn read_device_link(&self, text: &str) -> Option<DeviceLink> {
        let own = self.connection.home.clone().and_then(|server| {
            let code = text.trim().strip_prefix(&format!("{server}/device/"))?.parse().ok()?;
            Some(DeviceLink { server, code })
        });
        own.or_else(|| text.parse().ok())
    }

    pub(super) fn joined_account(&mut self) {
        let form = self.devices.form;
        self.forget_account();
        self.remember_server();
        self.outputs.push(Output::Sync(SyncNews::Joined));
        let is_on_account_page = form == Some(Form::Recovery);
        self.outputs.extend((!is_on_account_page).then_some(Output::ShowDevices));
        self.remark(form.filter(|_| is_on_account_page), RemarkText::Done("account-recovered"));
    }

    /// Its answer comes as [`SyncNews::Answered`], unless the connection ends first.
    pub fn ask_for_sync(&mut self, request: Request) {
        self.outbox.push(request);
    }
}
