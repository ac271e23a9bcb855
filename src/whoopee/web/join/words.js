export const WORDS = {
  name: "Name",
  face: "Face",
  code: "Table code",
  qr: "A QR code of the table's link",
  scan: "Scan to join",
  orOpen: "or open",
  copy: "Copy link",
  copied: "Copied!",
  copyByHand: "The link is selected. Copy it from there.",
  share: "Share",
  onTv: "On a TV, open",
};
