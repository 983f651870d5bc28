//! The replies that are C structs.

use std::fmt;

use super::decode::c_string;
use super::shape::{Element, Fixed, Layout, wrong_size};
use crate::sys::cl_image_format;
use crate::text::Printable;
use crate::{ChannelOrder, ChannelType, QueueCapabilitiesIntel, QueueProperties, Version};

/// The first `N` fields of four bytes each.
fn fields<const N: usize>(bytes: &[u8], layout: Layout) -> Result<[u32; N], String> {
    let leading = bytes.get(..4 * N).ok_or_else(|| wrong_size(bytes.len(), 4 * N))?;
    super::decode::array(leading, layout)
}

impl Fixed for Version {
    const ELEMENT: Element = Element::Version;

    #[inline]
    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        u32::read(bytes, layout).map(Self::from_raw)
    }
}

/// An extension, intermediate language, built-in kernel or language feature, with its version.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NameVersion {
    pub(crate) name: String,
    pub(crate) version: Option<Version>,
}

impl NameVersion {
    /// The name, as the driver spells it.
    #[inline]
    pub fn name(&self) -> &str {
        &self.name
    }

    /// `None` where the driver reports only names, as most do before OpenCL 3.0.
    #[inline]
    pub fn version(&self) -> Option<Version> {
        self.version
    }
}

impl Fixed for NameVersion {
    const ELEMENT: Element = Element::NameVersion;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let [version] = fields(bytes, layout)?;
        Ok(Self { name: c_string(&bytes[4..]), version: Some(Version::from_raw(version)) })
    }
}

impl fmt::Display for NameVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", Printable(&self.name))?;
        self.version.map_or(Ok(()), |version| write!(f, " {version}"))
    }
}

/// The identity of a device or driver across processes. It prints in the usual 8-4-4-4-12 form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Uuid([u8; 16]);

impl Uuid {
    /// The bytes, in the driver's order.
    pub const fn to_bytes(self) -> [u8; 16] {
        self.0
    }
}

impl Fixed for Uuid {
    const ELEMENT: Element = Element::Uuid;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        super::decode::array(bytes, layout).map(Self)
    }
}

impl fmt::Display for Uuid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, byte)| {
            write!(f, "{}{byte:02x}", if matches!(index, 4 | 6 | 8 | 10) { "-" } else { "" })
        })
    }
}

/// Where a device sits on the PCI bus. It prints as `0000:3b:00.0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct PciAddress {
    /// Zero where the driver gives none.
    pub domain: u32,
    /// The bus within the domain.
    pub bus: u32,
    /// The slot on the bus.
    pub device: u32,
    /// The function of the card.
    pub function: u32,
}

impl Fixed for PciAddress {
    const ELEMENT: Element = Element::PciAddress;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        fields(bytes, layout).map(|[domain, bus, device, function]| Self {
            domain,
            bus,
            device,
            function,
        })
    }
}

/// AMD's topology. Its header declares the bytes signed, but buses from 0x80 are real.
impl Fixed for Option<PciAddress> {
    const ELEMENT: Element = Element::PciTopology;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        const PCIE: u32 = 1;
        let [kind, .., _] = fields::<6>(bytes, layout)?;
        let [bus, device, function] = [21, 22, 23].map(|offset| u32::from(bytes[offset]));
        Ok((kind == PCIE).then_some(PciAddress { domain: 0, bus, device, function }))
    }
}

impl fmt::Display for PciAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04x}:{:02x}:{:02x}.{:x}", self.domain, self.bus, self.device, self.function)
    }
}

/// Which integer dot products the hardware does faster than the equivalent code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct DotProductAcceleration {
    /// Of two signed vectors.
    pub signed: bool,
    /// Of two unsigned vectors.
    pub unsigned: bool,
    /// Of one of each.
    pub mixed: bool,
    /// Of two signed vectors, added to a sum that saturates.
    pub saturating_signed: bool,
    /// Of two unsigned vectors, added to a sum that saturates.
    pub saturating_unsigned: bool,
    /// Of one of each, added to a sum that saturates.
    pub saturating_mixed: bool,
}

impl Fixed for DotProductAcceleration {
    const ELEMENT: Element = Element::DotProductAcceleration;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let [signed, unsigned, mixed, saturating_signed, saturating_unsigned, saturating_mixed] =
            fields(bytes, layout)?.map(|flag| flag != 0);
        Ok(Self {
            signed,
            unsigned,
            mixed,
            saturating_signed,
            saturating_unsigned,
            saturating_mixed,
        })
    }
}

/// One kind of hardware queue of an Intel device.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct QueueFamily {
    /// What its queues may be created with.
    pub properties: QueueProperties,
    /// What its queues can do; empty means everything.
    pub capabilities: QueueCapabilitiesIntel,
    /// How many queues it has.
    pub count: u32,
    /// The driver's name for it.
    pub name: String,
}

impl Fixed for QueueFamily {
    const ELEMENT: Element = Element::QueueFamily;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let bytes = bytes.get(..84).ok_or_else(|| wrong_size(bytes.len(), 84))?;
        Ok(Self {
            properties: Fixed::read(&bytes[..8], layout)?,
            capabilities: Fixed::read(&bytes[8..16], layout)?,
            count: Fixed::read(&bytes[16..20], layout)?,
            name: c_string(&bytes[20..]),
        })
    }
}

/// The channels of an image's pixels, and their type. It prints as `CL_RGBA/CL_FLOAT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ImageFormat {
    order: ChannelOrder,
    channel_type: ChannelType,
}

impl ImageFormat {
    /// A format, which a context may or may not support.
    pub const fn new(order: ChannelOrder, channel_type: ChannelType) -> Self {
        Self { order, channel_type }
    }

    /// From the C struct.
    pub const fn from_raw(raw: cl_image_format) -> Self {
        Self::new(
            ChannelOrder::from_raw(raw.image_channel_order),
            ChannelType::from_raw(raw.image_channel_data_type),
        )
    }

    /// The C struct.
    pub const fn to_raw(self) -> cl_image_format {
        cl_image_format {
            image_channel_order: self.order.to_raw(),
            image_channel_data_type: self.channel_type.to_raw(),
        }
    }

    /// Which channels a pixel has, in which order.
    pub const fn order(self) -> ChannelOrder {
        self.order
    }

    /// How each channel is stored.
    pub const fn channel_type(self) -> ChannelType {
        self.channel_type
    }
}

impl Fixed for ImageFormat {
    const ELEMENT: Element = Element::ImageFormat;

    fn read(bytes: &[u8], layout: Layout) -> Result<Self, String> {
        let [order, channel_type] = fields(bytes, layout)?;
        Ok(Self::new(ChannelOrder::from_raw(order), ChannelType::from_raw(channel_type)))
    }
}

impl fmt::Display for ImageFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.order, self.channel_type)
    }
}
