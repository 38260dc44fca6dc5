import { type CommonQuestion, words } from './entry.ts';

/** Accounts, data and security. */
export const ACCOUNTS: CommonQuestion[] = [
  {
    question: 'How do I reset my password?',
    topic: 'password',
    about: words(/password/),
    tells: words(/reset|can be changed|forg[eo]t\w*/),
    example: 'Click Forgot password and we will email you a reset link.',
    suggestTo: ['software'],
  },
  {
    question: 'Do you support two-factor authentication?',
    topic: '2fa',
    about: words(/two-(?:factor|step)|2fa|multi-factor|mfa/),
    tells: words(/enabled?|(?:turn|switch)(?:ed)? on|support|available|offer/),
    example: 'You can turn on two-factor authentication in your security settings.',
  },
  {
    question: 'Can I add other people to my account?',
    topic: 'team',
    about: words(/colleagues|teammates|team members|co-?workers|(?:more|additional|other) users/),
    tells: /\b(?:can|may) (?:be )?(?:invit|add)/,
    example: 'You can invite your colleagues from the team settings.',
  },
  {
    question: 'Can I export my data?',
    topic: 'export',
    about: words(/export(?:ed)?|download(?:ed)?/),
    tells: /\b(?:can|may)\b.{0,60}\b(?:your (?:\w+ ){0,2}data|csv|json)\b/,
    example: 'You can export all of your data as a CSV file at any time.',
    suggestTo: ['software'],
  },
  {
    question: 'What happens to my data when I cancel?',
    topic: 'cancel',
    about: /\b(?:clos|delet|cancell?)(?:e|ing)? your account/,
    tells: words(/erase[sd]|deleted|removed|purged|wiped/),
    example: 'When you close your account, your data is deleted within 30 days.',
  },
  {
    question: 'How do I delete my account?',
    topic: 'cancel',
    about: /\b(?:close|delete) your account/,
    tells: words(/settings|go to|click|e-?mail|contact/),
    example: 'You can delete your account in the settings, or by emailing us.',
    suggestTo: ['software'],
  },
  {
    question: 'Can I get back something that I deleted?',
    topic: 'trash',
    about: words(/trash(?:ed)?|recycle bin|deleted (?:items|files)/),
    tells: /\b(?:kept|restored?|recovered|stays?|remains?)\b.{0,60}\bdays\b/,
    example: 'Deleted items stay in the trash for 30 days and can be restored.',
  },
  {
    question: 'Can I make someone else an owner of my account?',
    topic: 'owner',
    about: words(/owners?|ownership/),
    tells:
      /\btransfer(?:red)? (?:the |your )?(?:account|ownership)|\bcan (?:add|designate|appoint)\b.{0,30}\bowners?\b/,
    example: 'You can transfer ownership of your account to someone else.',
  },
  {
    question: 'Which integrations do you offer?',
    topic: 'integrations',
    about: words(/integrat\w+|connects?|syncs?|works/),
    tells:
      /\b(?:with|to)\b.{0,40}\b(?:slack|zapier|stripe|shopify|quickbooks|xero|salesforce|hubspot|google \w+|outlook)\b/,
    example: 'It integrates with Slack, Zapier and Google Calendar.',
  },
  {
    question: 'Is there a mobile app?',
    topic: 'app',
    about: /^(?!.*\bpermission).*\bapps?\b/,
    tells: words(/ios|iphone|android|app store|google play/),
    example: 'We have apps for iPhone and Android.',
    suggestTo: ['software'],
  },
  {
    question: 'Do you sell my data?',
    topic: 'selling',
    about: words(/sell|sold|rent(?:ed)?/),
    tells:
      /\b(?:never|not|don't|won't)\b.{0,40}\b(?:data|information|details)\b|\b(?:data|information|details)\b.{0,20}\b(?:never|not) (?:be )?(?:sold|rented)/,
    example: 'We never sell your personal information to anyone.',
  },
  {
    question: 'What rights do I have over my data?',
    topic: 'rights',
    about: words(/rights/),
    tells:
      /^.{0,80}\b(?:data|privacy) rights\b|\brights (?:over|regarding) your (?:personal )?(?:data|information)/,
    example: 'Your data rights include seeing, correcting and erasing what we hold.',
  },
  {
    question: 'How do I stop your emails?',
    topic: 'unsubscribe',
    about: words(/unsubscribe|opt[- ]out/),
    tells: words(/newsletters?|(?:marketing|promotional) e-?mails?|mailing list/),
    example: 'You can unsubscribe from our newsletter with the link in every email.',
  },
  {
    question: 'How do you keep my data secure?',
    topic: 'security',
    about: words(/your (?:\w+ )?(?:data|information|files)/),
    tells: /\b(?:protect|secure|safeguard)\w*\b.{0,80}\b(?:encrypt|ssl|tls|firewall|access controls?)/,
    example: 'We protect your data with encryption, firewalls and strict access controls.',
    suggestTo: ['software'],
  },
  {
    question: 'What physical security do you have?',
    topic: 'physical',
    about: words(/servers|data cent(?:er|re)s?/),
    tells: words(/biometric|surveillance|guards|cctv/),
    example: 'Our data centres have guards, cameras and biometric locks.',
  },
  {
    question: 'What happens if a server fails?',
    topic: 'redundancy',
    about: words(/servers|systems|infrastructure/),
    tells: words(/redundan\w+|failover/),
    example: 'Our systems are redundant, so they keep running if a server fails.',
  },
  {
    question: 'Do I get a credit if the service goes down?',
    topic: 'outage',
    about: words(/outages?|downtime|uptime/),
    tells: /\bwe(?:'ll| will)\b.{0,40}\bcredit\b/,
    example: 'If uptime falls below our target, we will credit your account.',
  },
  {
    question: 'Will you tell me if your policies change?',
    topic: 'policy',
    about: /\b(?:changes?|updates?)\b/,
    tells:
      /\b(?:notify|tell|inform) (?:you|customers|users)\b.{0,40}\b(?:significant|material|major|important) changes/,
    example: 'We will notify you by email of any significant changes to this policy.',
  },
];
