export type Task = 'embedder' | 'reranker' | 'reader' | 'englishEmbedder';

/** A model on Hugging Face, at the revision that the verdict's weights were fitted with. */
export interface PinnedModel {
  name: string;
  revision: string;
  /** The SHA-256 of each file. The weights come last. */
  files: Record<string, string>;
  megabytes: number;
}

/** The checker is fetched only once a language model writes answers. */
export const PINNED: Record<Task | 'checker', PinnedModel> = {
  embedder: {
    name: 'ibm-granite/granite-embedding-97m-multilingual-r2',
    revision: 'd0638e6c9b1f30388df3fd3187951b547c422883',
    megabytes: 220,
    files: {
      'config.json': 'de948b0bdc6f356afad7a84b276d8dd7e7fe10fb9add1bb5e610621c28e41ebc',
      'tokenizer.json': '4f2842d568e2724370aec203652a42ac783c7937f8347a1a2cc7506d71f1582f',
      'tokenizer_config.json': '6ed69389e30a8ecabfce2f9ebcdf0c908b34056f24d994340f2f216521c057d5',
      '1_Pooling/config.json': '8bc5c9a40814fcf48d2fbe7cfeff4bee6736c3c2a823ba0ce098985c59d12ab7',
      'model.safetensors': 'f3ea88b230492811046145513710e76b4cc8c2ad49e8708da0e7247e548903be',
    },
  },
  reranker: {
    name: 'cross-encoder/mmarco-mMiniLMv2-L12-H384-v1',
    revision: '1427fd652930e4ba29e8149678df786c240d8825',
    megabytes: 488,
    files: {
      'config.json': 'cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77',
      'tokenizer.json': '62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626',
      'model.safetensors': '5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4',
    },
  },
  reader: {
    name: 'deepset/tinyroberta-squad2',
    revision: '12b287c9df677e28b07f0a023850dba68c997dbf',
    megabytes: 327,
    files: {
      'config.json': '7ce4cd7a367750fda5a31ac623632463a07f853fc65b1079c27ff4e8bb52ad67',
      'tokenizer.json': '33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd',
      'model.safetensors': '39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80',
    },
  },
  englishEmbedder: {
    name: 'sentence-transformers/all-MiniLM-L6-v2',
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    megabytes: 91,
    files: {
      'config.json': '953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41',
      'tokenizer.json': 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
      'tokenizer_config.json': 'acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b',
      '1_Pooling/config.json': '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
      'model.safetensors': '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
  },
  checker: {
    name: 'cross-encoder/nli-deberta-v3-xsmall',
    revision: 'a150876415327c80daeff35ca6f68f5ed8cf5c24',
    megabytes: 292,
    files: {
      'config.json': '8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342',
      'tokenizer.json': '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964',
      'model.safetensors': '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9',
    },
  },
};
