//! Adding a device: the code that the first one shows, and the field in which the new one takes it.

use super::forms;
use crate::api::frame::{BannerKind, Page, PageRow, PageSection, QrCode};
use crate::api::{OnlineRoute, Route};
use crate::online::{Act, DeviceAct, Form};
use crate::screens::{Screen, View};
use crate::state::{Context, Order, Step, Update};
use crate::text::say;

#[derive(Debug, Default)]
pub(crate) struct AddDevice {
    /// How many other devices the account had when the code was first shown.
    devices_before: Option<u32>,
}

impl Screen for AddDevice {
    fn route(&self) -> Route {
        OnlineRoute::AddDevice.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let mut sections = Vec::new();
        let mut advice = vec![PageRow::Paragraph { text: say!(language, "device-care") }];
        // A shell scrolls a banner into view, so the square and the code have to fit a small screen together.
        if let Some(offer) = &context.online.devices.offer {
            let code = QrCode { rows: offer.picture.clone() };
            let picture = PageRow::Scannable { code, spoken: say!(language, "device-picture") };
            let how = say!(language, "device-scan");
            sections.push(PageSection::untitled(vec![picture]));
            sections.push(PageSection::banner(offer.code.to_string(), how, BannerKind::Code).with_id("code"));
            advice.push(PageRow::Paragraph { text: say!(language, "device-type", server = offer.server.short()) });
        }
        sections.push(PageSection::untitled(advice).with_id("advice"));
        View::page(Page { is_prose: true, ..Page::new(say!(language, "device-add"), sections, Vec::new()) })
    }

    /// It closes once the new device has come.
    fn after_event(&mut self, is_seen: bool, update: &mut Update<'_>) {
        let Some(count) = update.online.profile.as_ref().map(|profile| profile.other_devices).filter(|_| is_seen)
        else {
            return;
        };
        if count > *self.devices_before.get_or_insert(count) {
            update.announce(say!(update.language(), "device-added"));
            update.go(Step::Pop);
        } else {
            update.order(Order::Online(Act::Device(DeviceAct::ShowCode)));
        }
    }

    fn closed(&mut self, update: &mut Update<'_>) {
        update.order(Order::Online(Act::Device(DeviceAct::HideCode)));
    }
}

#[derive(Debug)]
pub(crate) struct JoinAccount;

impl Screen for JoinAccount {
    fn route(&self) -> Route {
        OnlineRoute::JoinAccount.into()
    }

    fn view(&self, context: &Context) -> View {
        let language = context.language();
        let rows =
            vec![PageRow::Paragraph { text: say!(language, "join-how") }, forms::field(Form::DeviceCode, context)];
        let sections = vec![PageSection::untitled(rows)];
        View::page(Page { is_prose: true, ..Page::new(say!(language, "join-title"), sections, Vec::new()) })
    }
}
