import { isLoadingModels, useAiStatus } from './queries.ts';

export interface ModelWait {
  /** While the models load: what drafting waits for. */
  waiting?: string;
  /** From 0 to 1, during a download. */
  downloaded?: number;
  /** Why drafting goes on without them. */
  trouble?: string;
}

/** What a run of drafting has to say about the models. */
export function useModelWait(): ModelWait {
  const status = useAiStatus().data;
  if (!status) return {};
  if (!isLoadingModels(status)) {
    const cause = status.searchError ?? status.answeringError;
    return cause ? { trouble: `${cause} Without it, Askwell finds fewer questions.` } : {};
  }
  const downloaded = status.downloaded ?? status.answeringDownloaded;
  if (downloaded === null) return { waiting: "Waiting for Askwell's models to start." };
  const what = status.downloaded === null ? 'the models that check answers' : 'the model that finds answers';
  return {
    waiting: `Waiting for ${what} to download, ${Math.floor(downloaded * 100)}%. This happens only once.`,
    downloaded,
  };
}
