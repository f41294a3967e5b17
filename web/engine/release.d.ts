declare const RELEASE: { id: string; files: Record<string, string> };
