import type { CourseLesson, Progress } from "../../bindings";

type Course = Progress["course"];

/** The first that is yet to be learned. */
export function nextLessonOf(course: Course = []): CourseLesson | undefined {
  return course.find(({ learned }) => !learned)?.lesson;
}

export function countLearned(course: Course = []): number {
  return course.filter(({ learned }) => learned).length;
}
