import type { SourceLocation } from '../contract/location.ts';

/** A function, a tool class or a property, such as `ListingsTool__tag.weights`. */
export interface Place {
  name: string;
  location?: SourceLocation;
}

/** One sentence, with every place that it is true of. */
export interface Note {
  message: string;
  places: Place[];
}

/** Collects notes, so that a sentence is said once however many places share it. */
export class NoteList {
  private readonly places = new Map<string, Map<string, Place>>();

  add(message: string, { name, location }: Place): void {
    this.places.getOrInsert(message, new Map()).set(name, { name, location });
  }

  all(): Note[] {
    return [...this.places].map(([message, places]) => ({ message, places: [...places.values()] }));
  }
}

export interface Notes {
  /** What the target cannot express. */
  losses: NoteList;
  /** What the target would refuse. One is enough to export nothing. */
  refusals: NoteList;
}
