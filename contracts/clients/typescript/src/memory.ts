/** Keeps what a middleware added to each history, so that it can put that back byte for byte. A Map will do. */
export interface Memory {
  get(key: string): string | null | undefined | Promise<string | null | undefined>;
  set(key: string, value: string): unknown;
}

export class RecentMemory implements Memory {
  private readonly values = new Map<string, string>();

  constructor(private readonly size = 20_000) {}

  get(key: string): string | undefined {
    const value = this.values.get(key);
    if (value !== undefined) {
      this.set(key, value);
    }
    return value;
  }

  set(key: string, value: string): void {
    this.values.delete(key);
    this.values.set(key, value);
    const [oldest] = this.values.keys();
    if (oldest !== undefined && this.values.size > this.size) {
      this.values.delete(oldest);
    }
  }
}
