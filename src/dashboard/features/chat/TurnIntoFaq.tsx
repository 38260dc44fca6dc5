import { type ReactNode, useState } from 'react';
import { useMayPublish } from '../accounts/Publishers.tsx';
import { AnswerQuestion } from '../insights/AnswerQuestion.tsx';
import { useClosestFaqs } from '../insights/queries.ts';
import { PickFaq } from './PickFaq.tsx';

/** A second FAQ for one question would leave the chatbot unsure of both, so the closest one is offered first. */
export function TurnIntoFaq({ asked, onClose }: { asked: string; onClose(): void }): ReactNode {
  const { data, isFetchedAfterMount } = useClosestFaqs(asked);
  const mayPublish = useMayPublish();
  // Settled once: the FAQ that is being written would itself become the closest.
  const [step, setStep] = useState<{ likelyId?: number }>();
  if (!step) {
    if (isFetchedAfterMount) setStep({ likelyId: data?.[0]?.id });
    return null;
  }
  if (!step.likelyId || !mayPublish)
    return <AnswerQuestion asked={asked} wordings={[asked]} onClose={onClose} />;
  return (
    <PickFaq question={asked} likelyId={step.likelyId} onWriteNew={() => setStep({})} onClose={onClose} />
  );
}
