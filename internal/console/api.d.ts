// The parts of the wire types in contracts/ that the console reads.
declare namespace Heed {
  type Role = 'read' | 'agent' | 'person' | 'admin';
  interface Key { name: string; role: Role; spaces?: string[]; prefix?: string }
  interface Page { revision: number; total: number; next?: string }

  interface Validity { words?: string; from?: string; until?: string; weekdays?: number[]; once?: boolean }
  interface Tags {
    kind: string; strength: string; life: string; degree?: string;
    subject?: string; about?: string; scope?: Record<string, string>; condition?: string; validity?: Validity;
  }
  interface Source {
    entry: number; start: number; end: number; speaker: string; channel: string; file?: string; said_at: string;
    inferred?: boolean; confirmed?: boolean; corrected?: boolean; reader: string; confidence: number;
  }
  interface Relations { replaces?: string[]; replaced_by?: string; refines?: string[]; overrides?: string[]; conflicts_with?: string[]; ended_in?: number }
  interface Item extends Tags { id: string; quote: string; status: string; source: Source; relations?: Relations }
  interface Why { item: Item; utterance: { text: string }; related?: Item[]; history: Change[]; decisions?: Decision[] }
  interface Use { at: string; delivered?: boolean; outcome?: string }

  interface Effect { kind: string; id: string; by?: string; words?: string }
  interface Change { seq: number; kind: string; received_at: string; line: string; effects?: Effect[]; notes?: string[] }
  interface Receipt { id: string; seq: number; masked?: number; change?: Change }
  interface Span { start: number; end: number; act: string; quote: string; tags?: Tags }
  interface Reading { spans?: Span[]; notes?: string[] }
  interface Unread { entry: number; utterance: string; text: string }

  interface Freshness { unread?: Unread[] }
  interface Omission { id: string; reason: string }
  interface Applied extends Freshness { prompt: string; items: (Item & { depends_on?: string[] })[]; omitted: Omission[]; explained?: Omission[] }
  interface Result { item: Item; outcome: string; reason?: string; places?: { start: number; end: number }[] }
  interface Checked extends Freshness { verdict: string; results: Result[] }

  interface Question {
    id: string; text: string; why: string; items: string[]; recommended: string; default: string;
    options: { key: string; text: string; cost: string }[];
  }
  interface Decision { id: string; question: string; choice: string; premises?: string[]; review?: string[]; irreversible?: boolean }
  interface OpenCheck { id: string; text: string; due: string; concerns?: string[] }
  interface Grant { id: string; action?: string; why?: string }
  interface Wish { id: string; text: string; reason?: string; when: string; unjudged?: string[] }

  interface Signal {
    id: string; kind: string; at: string; quote?: string; original?: string; step?: string; evidence: string;
    repair: { status: string; summary?: string; advice?: string; corrections?: unknown[] };
    candidates?: { item: string }[];
  }
  interface Rate { messages: number; repeats: number; per_hundred: number }
  interface Stats { total: Rate; buckets: (Rate & { start: string })[] | null }
  interface Interruption { at: string; topics: { outcome?: string }[] }

  interface FittingQuestion { id: string; text: string; options: { key: string; text: string }[] }
  interface FittingRound { weights: { direction: string; weight: number; move: string }[]; known?: { text: string; answer: string }[] }
  interface Fitting {
    id: string; request: string; started_at: string; status: string; round: number;
    directions: { id: string; text: string; looks_like?: string }[];
    rounds: FittingRound[]; questions?: FittingQuestion[];
    proposal?: { direction: string }; outcome?: { verdict: string; direction?: string; text: string };
  }
  interface Fittings extends Page { fittings: Fitting[]; stats: { accepted: number; corrected: number; correction_rate: number } }

  type EpisodePart = Record<string, string | string[] | Record<string, string>>;
  interface EpisodeCorrection { before?: string; trigger?: string; correction: string; reason: string; result?: string; side?: string; at?: string }
  interface Episode {
    id: string; status: string; priority: string; agent?: string; human?: string; summary: string;
    proposed?: boolean; outdated?: boolean; broken?: boolean; missing?: { hint: string }[];
    record: {
      permanent_memory: Record<string, EpisodePart | undefined>;
      machine_state_record?: EpisodePart;
      heed?: { confirmed?: string[]; inferred?: string[]; corrections?: EpisodeCorrection[] };
    };
  }

  interface Pipeline {
    stages: { name: string; replicas: number; lag: number; rate: number; handled: number; failures: number }[];
    processes: { host: string; pid: number; version: string; stages: string[] }[];
    backlog: number; backlog_limit: number;
  }
}
