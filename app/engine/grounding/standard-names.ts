// A model knows these without being told. Each is spelt out, since `RFC-1042` may be a ticket and `A4` a seat.
const NAMES = [
  // Character sets and encodings
  String.raw`utf-?(?:7|8|16|32)(?:-?[lb]e|-sig|-bom|mb[34])?|ucs-?[24]|latin-?[1-9]|(?:windows|cp)-?(?:125\d|437|850|932)`,
  String.raw`big5|gb-?(?:2312|18030)|koi8-[ru]|base-?(?:16|32|58|64|85)(?:url)?`,
  // Numbered standards
  String.raw`iso[-_]?(?:639|3166|4217|8601|8859|9001|14001|20022|27001)(?:[-_]\d\d?)?|rfc-?(?:822|1123|2822|3339|4180|5322)`,
  String.raw`e\.?164|x\.?509|wgs-?84|epsg:(?:4326|3857)|ean-?(?:8|13)|isbn-?1[03]|code-?(?:39|128)|pdf417|icd-?(?:9|10|11)|soc-?2|[a-z]{2}[-_]419`,
  // Hashes and ciphers
  String.raw`(?:hmac-?)?(?:md5|sha-?(?:1|2|3|224|256|384|512)|sha3-(?:256|512))|crc-?32c?|blake(?:2[bs]?|3)|argon2(?:id?|d)?|pbkdf2`,
  String.raw`aes-?(?:128|192|256)(?:-(?:gcm|cbc|ctr))?|rsa-?(?:2048|3072|4096)|(?:ed|x)25519|[hrep]s(?:256|384|512)|pkcs-?(?:1|7|8|12)`,
  // Media and files
  String.raw`(?:(?:audio|video|image|font)/)?(?:mp[34]|m4[av]|m3u8?|3gp|[hx]\.?26[45]|av1|vp[89]|mpeg-?[24]|jp2|woff2)|7z|(?:tar\.)?bz2|bzip2|lz4`,
  // Protocols, platforms and languages
  String.raw`ipv[46]|http/?(?:1\.[01]|[23](?:\.0)?)|tls-?v?1\.[0-3]|oauth-?(?:1|2)(?:\.[01])?|saml-?2(?:\.0)?|pop3|socks[45]|wpa[23]|802\.11[a-z]{0,2}|usb-?[234](?:\.[0-2])?`,
  String.raw`x86(?:[-_]64)?|x64|(?:amd|arm|aarch)64|win(?:32|64)|(?:u?int|float)(?:8|16|32|64)|html5|css3|es(?:[56]|20[12]\d)|python[23](?:\.\d\d?)?|sqlite3|k8s|ec2`,
  // Everyday abbreviations
  String.raw`2fa|b2[bc]|p2p|i18n|l10n|a11y|co2|h2o|pm2\.5|covid-?19`,
];

export const STANDARD_NAME: RegExp = new RegExp(`^(?:${NAMES.join('|')})$`, 'i');
